//! Google Play takes only libraries that load on phones with 16 KB pages. Asking for that here
//! holds for every way of building: cargo, CMake and the packages.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "android") {
        println!("cargo::rustc-link-arg=-Wl,-z,max-page-size=16384");
    }
}
