// The squares as rows and columns, written out apart from the page's geometry, so that taps
// check where it draws.
const CLASSIC = `10,4 9,4 8,4 7,4 6,4 6,3 6,2 6,1 6,0 5,0 4,0 4,1 4,2 4,3 4,4 3,4 2,4 1,4 0,4 0,5
  0,6 1,6 2,6 3,6 4,6 4,7 4,8 4,9 4,10 5,10 6,10 6,9 6,8 6,7 6,6 7,6 8,6 9,6 10,6 10,5`;
const SMALL = `6,2 5,2 4,2 4,1 4,0 3,0 2,0 2,1 2,2 1,2 0,2 0,3
  0,4 1,4 2,4 2,5 2,6 3,6 4,6 4,5 4,4 5,4 6,4 6,3`;
const SEATS = ["red", "green", "blue", "yellow"];

/** `size` is the board's width in squares. Step 0 is the middle of the yard. */
export function cellOf(color, step, size = 11) {
  const track = (size === 11 ? CLASSIC : SMALL)
    .split(/\s+/)
    .map((cell) => cell.split(",").map(Number));
  const seat = SEATS.indexOf(color);
  const [last, middle, deep] = [size - 1, (size - 1) / 2, step - track.length];
  const near = size === 11 ? 1.5 : 0.5;
  const far = last - near;
  if (step === 0)
    return [
      [far, near],
      [near, near],
      [near, far],
      [far, far],
    ][seat];
  if (deep > 0)
    return [
      [last - deep, middle],
      [middle, deep],
      [deep, middle],
      [middle, last - deep],
    ][seat];
  return track[(step - 1 + (seat * track.length) / 4) % track.length];
}
