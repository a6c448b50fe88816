//! Arithmetic on short arrays of floats.

/// Adds `scale` times `row` to `sum`.
#[inline(always)]
pub fn add_scaled<const N: usize>(sum: &mut [f32; N], row: &[f32; N], scale: f32) {
    for (sum, value) in sum.iter_mut().zip(row) {
        *sum += value * scale;
    }
}

/// Repeats a statement for `$at` from 0 to 15. The wasm build is optimised for size, and would not
/// unroll a loop. Unrolled, sixteen columns are summed in registers.
macro_rules! sixteen_times {
    ($at:ident => $body:expr) => {
        sixteen_times!($at => $body; 0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15)
    };
    ($at:ident => $body:expr; $($value:literal)+) => {
        $({ let $at = $value; $body })+
    };
}

/// Adds up the `chosen` rows, in their order. `N` is a multiple of 16.
#[inline(never)]
pub fn sum_rows<const N: usize>(rows: &[[f32; N]], chosen: &[u16]) -> [f32; N] {
    let mut total = [0.0; N];
    if !cfg!(target_arch = "wasm32") {
        // With vector instructions, a whole row fits in registers.
        for &index in chosen {
            add_scaled(&mut total, &rows[usize::from(index)], 1.0);
        }
        return total;
    }
    for (part, total) in total.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let mut sums = [0.0; 16];
        for &index in chosen {
            let row = &rows[usize::from(index)].as_chunks::<16>().0[part];
            sixteen_times!(at => sums[at] += row[at]);
        }
        *total = sums;
    }
    total
}

/// Adds scaled rows to `start`, in their order. `N` is a multiple of 16.
#[inline]
pub fn weighted_sum<const N: usize>(start: &[f32; N], rows: &[(&[f32; N], f32)]) -> [f32; N] {
    let mut total = *start;
    if !cfg!(target_arch = "wasm32") {
        for &(row, scale) in rows {
            add_scaled(&mut total, row, scale);
        }
        return total;
    }
    for (part, total) in total.as_chunks_mut::<16>().0.iter_mut().enumerate() {
        let mut sums = *total;
        for &(row, scale) in rows {
            let row = &row.as_chunks::<16>().0[part];
            sixteen_times!(at => sums[at] += row[at] * scale);
        }
        *total = sums;
    }
    total
}
