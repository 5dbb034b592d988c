//! Special instructions, chosen at run time.
//!
//! The search is compiled once for each instruction set that `fearless_simd` knows, and this module adds the few
//! instructions that it lacks. Every set computes the same bits, so keys and node counts do not depend on the machine.
//! A function is compiled for a set only if it is inlined into [`Simd::vectorize`], hence all the `#[inline(always)]`.

use fearless_simd::{Level, mask16x32, prelude::*};

/// The instruction sets that this processor has, by name: first the one that every processor of its kind has.
pub fn instruction_sets() -> Vec<(&'static str, Level)> {
    let sets = [
        Some(("portable", Level::baseline())),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_avx2().map(|avx2| ("avx2", Level::Avx2(avx2))),
        #[cfg(target_arch = "x86_64")]
        Level::new().as_avx512().map(|avx512| ("avx512", Level::Avx512(avx512))),
    ];
    sets.into_iter().flatten().collect()
}

/// The bits of `word` that `mask` selects, packed together, where one quick instruction does that.
///
/// Some processors with AVX2 (AMD's Zen 1 and 2) take hundreds of cycles over `pext`. None with AVX-512 does.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn extract_at_once(simd: impl Simd, word: u64, mask: u64) -> Option<u64> {
    #[cfg(target_arch = "x86_64")]
    if matches!(simd.level(), Level::Avx512(_)) {
        // SAFETY: this level includes BMI2, and a token for it exists only on a processor that has it.
        return Some(unsafe { std::arch::x86_64::_pext_u64(word, mask) });
    }
    None
}

/// A bit for each of the 64 lanes. With AVX2, `mask16x32::to_bitmask` would use `pext`, which can be slow.
#[inline(always)]
pub fn lane_bits<S: Simd>(low: mask16x32<S>, high: mask16x32<S>) -> u64 {
    low.narrow(high).to_bitmask()
}

/// In each lane, the one of the numbers that the index's low bits choose.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn permute<S: Simd>(simd: S, numbers: S::i32s, indices: S::i32s) -> S::i32s {
    #[cfg(target_arch = "x86_64")]
    if let Level::Avx2(avx2) = simd.level() {
        use fearless_simd::i32x8;
        // AVX2 moves whole words in one instruction, and bytes only in four.
        fearless_simd::kernel!(
            #[inline(always)]
            fn words(avx2: Avx2, numbers: &[i32], indices: &[i32]) -> i32x8<fearless_simd::Avx2> {
                let (numbers, indices) = (i32x8::from_slice(avx2, numbers), i32x8::from_slice(avx2, indices));
                std::arch::x86_64::_mm256_permutevar8x32_epi32(numbers.into(), indices.into()).simd_into(avx2)
            }
        );
        return S::i32s::from_slice(simd, words(avx2, numbers.as_slice(), indices.as_slice()).as_slice());
    }
    numbers.swizzle_dyn(((indices & (S::i32s::LEN as i32 - 1)) * 0x0404_0404 + 0x0302_0100).bitcast::<S::u8s>())
}

/// Starts loading the item into the cache.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub fn prefetch<T>(item: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch reads nothing, and every x86-64 processor has it.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(item.cast());
    }
}
