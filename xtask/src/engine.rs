//! Compiles the worker crate to WebAssembly that older phones can run.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walrus::{ModuleConfig, RawCustomSection};
use wasm_bindgen_cli_support::Bindgen;
use wasmparser::{Validator, WasmFeatures};

use crate::cargo;

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The features that both Safari 15 and Chrome 90 have. Rust's defaults need Chrome 96.
const FEATURES: &str = "+bulk-memory,+multivalue,+mutable-globals,+nontrapping-fptoint,+sign-ext";
const ALLOWED: WasmFeatures = WasmFeatures::WASM1
    .union(WasmFeatures::BULK_MEMORY)
    .union(WasmFeatures::MULTI_VALUE)
    .union(WasmFeatures::SATURATING_FLOAT_TO_INT)
    .union(WasmFeatures::SIGN_EXTENSION);

/// The site has one engine of each kind.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// The whole engine, with vector instructions.
    Vector,
    /// The whole engine, for browsers without them.
    Plain,
    /// Only what the first moves of a game need.
    Starter,
}

impl Kind {
    pub const ALL: [Self; 3] = [Self::Vector, Self::Plain, Self::Starter];

    pub fn file_name(self) -> &'static str {
        match self {
            Self::Vector => "engine-vector.wasm",
            Self::Plain => "engine-plain.wasm",
            Self::Starter => "engine-starter.wasm",
        }
    }
}

pub struct Engine {
    pub wasm: Vec<u8>,
    /// The JavaScript module that loads and calls the WebAssembly.
    pub bindings: String,
}

pub fn build(root: &Path, kind: Kind) -> Result<Engine> {
    let (name, features, allowed) = match kind == Kind::Vector {
        true => ("vector", format!("{FEATURES},+simd128"), ALLOWED | WasmFeatures::SIMD),
        false => ("plain", FEATURES.into(), ALLOWED),
    };
    let mut config = ModuleConfig::new();
    config.generate_name_section(false).generate_producers_section(false);
    let mut module = config.parse_file(compile(root, kind, name, &features)?)?;
    // The standard library lists reference types as a feature without using them. wasm-bindgen would
    // then use them, and Chrome 90 lacks them, so the list is emptied.
    let listed = module.customs.remove_raw("target_features").context("no list of features")?;
    module.customs.add(RawCustomSection { data: vec![0], ..listed });
    let mut output = Bindgen::new()
        .input_module("engine", module)
        .web(true)?
        .typescript(false)
        .generate_output()?;
    let wasm = output.wasm_mut().emit_wasm();
    Validator::new_with_features(allowed)
        .validate_all(&wasm)
        .with_context(|| format!("the {name} engine needs more than older phones have"))?;
    Ok(Engine { wasm, bindings: output.js().into() })
}

/// Each set of instructions has its own target folder. In a shared one, their different flags would
/// force a rebuild every time.
fn compile(root: &Path, kind: Kind, name: &str, features: &str) -> Result<PathBuf> {
    let folder = cargo::target_folder(root).join(format!("engine-{name}"));
    cargo::output(
        cargo::with_flags(root, &["-Ctarget-cpu=mvp", &format!("-Ctarget-feature={features}")])
            .args(["rustc", "--locked", "--package", "cowbell-worker", "--crate-type", "cdylib"])
            .args(["--profile", "site", "--target", TARGET, "--target-dir"])
            .arg(&folder)
            .args((kind == Kind::Starter).then_some("--features=starter")),
    )
    .with_context(|| format!("the {name} engine didn't compile"))?;
    Ok(folder.join(TARGET).join("site/cowbell_worker.wasm"))
}
