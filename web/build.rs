fn main() {
    // wasm-bindgen reads this section, which stripping would otherwise remove.
    if std::env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        println!("cargo::rustc-link-arg-bins=--keep-section=target_features");
    }
    println!("cargo::rerun-if-env-changed=CARGO_CFG_TARGET_ARCH");
}
