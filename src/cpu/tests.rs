use std::any::type_name_of_val;

#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little")))]
mod contract;

/// Without this, the solvers' tests could pass on the portable path alone.
#[test]
fn the_best_path_is_the_vector_one_where_it_can_run() {
    #[cfg(target_arch = "x86_64")]
    let has_avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("bmi2");
    #[cfg(not(target_arch = "x86_64"))]
    let has_avx2 = false;
    let has_neon = cfg!(all(target_arch = "aarch64", target_endian = "little"));
    let expected = if has_avx2 {
        "Avx2"
    } else if has_neon {
        "Neon"
    } else {
        "Portable"
    };
    assert!(with_best!(cpu => type_name_of_val(&cpu)).ends_with(expected));
}
