//! Matches between levels. Each set of dice is played once with every rotation of the seats.

use rayon::prelude::*;

use super::Progress;
use super::simulation::{generator, opening, play_out};
use crate::error::Result;
use crate::rules::ByColor;
use crate::{Bot, Level, Position, Rules, Weights};

const GAMES_PER_JOB: u64 = 64;

pub struct Match {
    pub levels: Vec<Level>,
    pub rules: Rules,
    pub games: u64,
    pub seed: u64,
    pub weights: Weights,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub rolls: u64,
    /// In the order of the levels. Under `teams` both partners are credited.
    pub wins: [u64; 4],
}

impl Match {
    pub fn play(&self, progress: Progress) -> Result<Tally> {
        let start = opening(self.rules, self.levels.len())?;
        let jobs = (0..self.games.div_ceil(GAMES_PER_JOB)).into_par_iter();
        jobs.map(|job| self.play_job(start, job, progress))
            .try_reduce(Tally::default, |a, b| {
                let wins = std::array::from_fn(|entrant| a.wins[entrant] + b.wins[entrant]);
                Ok(Tally {
                    rolls: a.rolls + b.rolls,
                    wins,
                })
            })
    }

    fn play_job(&self, start: Position, job: u64, progress: Progress) -> Result<Tally> {
        let mut bot_seeds = generator(!self.seed, job);
        let new_bot = |&level| Bot::with_seed(level, Some(self.weights.clone()), bot_seeds.u64(..));
        let mut bots = self
            .levels
            .iter()
            .map(new_bot)
            .collect::<Result<Vec<_>>>()?;
        bots.iter().try_for_each(|bot| bot.check_rules(&start))?;
        let entrants = bots.len() as u64;
        let first = job * GAMES_PER_JOB;
        let games = GAMES_PER_JOB.min(self.games - first);
        let mut tally = Tally::default();
        for game in first..first + games {
            let mut entrant_at = ByColor::default();
            for (seat, color) in (0..).zip(start.players()) {
                entrant_at[color] = ((seat + game % entrants) % entrants) as usize;
            }
            let mut seated: ByColor<Option<&mut Bot>> = ByColor::default();
            for (entrant, bot) in bots.iter_mut().enumerate() {
                let color = start.players().find(|&color| entrant_at[color] == entrant);
                seated[color.expect("every entrant has a seat")] = Some(bot);
            }
            let dice = generator(self.seed, game / entrants);
            let (winners, rolls) = play_out(start, dice, |position, die| {
                seated[position.turn()].as_mut()?.pick(position, die)
            });
            for winner in winners.iter() {
                tally.wins[entrant_at[winner]] += 1;
            }
            tally.rolls += rolls;
        }
        progress(games);
        Ok(tally)
    }
}

/// Wilson's 95% interval for a win rate.
pub fn interval(wins: u64, games: u64) -> (f64, f64) {
    const Z: f64 = 1.959_964;
    let (wins, games) = (wins as f64, games as f64);
    let centre = wins + Z * Z / 2.0;
    let spread = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let bound = |count: f64| (count / (games + Z * Z)).clamp(0.0, 1.0);
    (bound(centre - spread), bound(centre + spread))
}
