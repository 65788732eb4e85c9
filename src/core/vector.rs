//! Code that is written once, and runs on the widest vectors that the processor has.

use pulp::WithSimd;

/// Runs `work`, which may be a closure. Only what is inlined into it gets the vector instructions.
#[inline(always)]
pub(crate) fn vectorized<Work: WithSimd>(work: Work) -> Work::Output {
    // WebAssembly's vectors have no wide product and no shift by lanes, and made the kernel no faster.
    #[cfg(target_family = "wasm")]
    return work.with_simd(pulp::Scalar::new());
    #[cfg(not(target_family = "wasm"))]
    pulp::Arch::new().dispatch(work)
}
