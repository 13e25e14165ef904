//! Choosing vector instructions at run time, so that one build serves every processor.

#[cfg(target_arch = "x86_64")]
use {core::arch::x86_64::_MM_HINT_T1, pulp::x86::V3};

/// Work that is compiled once for each kind of processor. Only what is inlined into `run` gains.
pub(super) trait Work {
    type Output;

    fn run(self, processor: Processor) -> Self::Output;
}

/// The default has only what the build's target guarantees.
#[derive(Clone, Copy, Default)]
pub(super) struct Processor {
    #[cfg(target_arch = "x86_64")]
    avx2: Option<V3>,
}

type Square4 = [[f64; 4]; 4];

impl Processor {
    pub fn detect() -> Self {
        Self {
            #[cfg(target_arch = "x86_64")]
            avx2: V3::try_new(),
        }
    }

    pub fn run<W: Work>(self, work: W) -> W::Output {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return pulp::Simd::vectorize(avx2, WithAvx2(work, avx2));
        }
        work.run(Self::default())
    }

    /// Asks for the cache line of a number that is soon to be read or written.
    #[inline(always)]
    pub fn prefetch(self, number: *const f64) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.avx2 {
            return avx2.sse._mm_prefetch::<_MM_HINT_T1>(number.cast());
        }
        let _ = number;
    }

    /// Spelled out because the compiler does not find it where the sums are then added up.
    #[inline(always)]
    pub fn add(self, a: [f64; 4], b: [f64; 4]) -> [f64; 4] {
        #[cfg(target_arch = "x86_64")]
        if let Some(V3 { avx, .. }) = self.avx2 {
            return pulp::cast(avx._mm256_add_pd(pulp::cast(a), pulp::cast(b)));
        }
        core::array::from_fn(|i| a[i] + b[i])
    }

    #[inline(always)]
    pub fn transpose(self, rows: Square4) -> Square4 {
        #[cfg(target_arch = "x86_64")]
        if let Some(V3 { avx, .. }) = self.avx2 {
            let [a, b, c, d] = pulp::cast(rows);
            let (ab_even, ab_odd) = (avx._mm256_unpacklo_pd(a, b), avx._mm256_unpackhi_pd(a, b));
            let (cd_even, cd_odd) = (avx._mm256_unpacklo_pd(c, d), avx._mm256_unpackhi_pd(c, d));
            return pulp::cast([
                avx._mm256_permute2f128_pd::<0x20>(ab_even, cd_even),
                avx._mm256_permute2f128_pd::<0x20>(ab_odd, cd_odd),
                avx._mm256_permute2f128_pd::<0x31>(ab_even, cd_even),
                avx._mm256_permute2f128_pd::<0x31>(ab_odd, cd_odd),
            ]);
        }
        core::array::from_fn(|column| rows.map(|row| row[column]))
    }
}

/// A closure would do, but the compiler does not inline its call into the code for AVX2.
#[cfg(target_arch = "x86_64")]
struct WithAvx2<W>(W, V3);

#[cfg(target_arch = "x86_64")]
impl<W: Work> pulp::WithSimd for WithAvx2<W> {
    type Output = W::Output;

    #[inline(always)]
    fn with_simd<S: pulp::Simd>(self, _: S) -> W::Output {
        self.0.run(Processor { avx2: Some(self.1) })
    }
}
