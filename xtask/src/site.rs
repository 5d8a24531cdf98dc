//! Puts the static site's files together.
//!
//! Only index.html, manifest.json and sw.js keep their paths from build to build. The rest are in
//! `assets/EDITION`, where the edition is a hash of the build. index.html and sw.js carry the hashes
//! of the files that they load, so a browser never runs or keeps a half-copied build.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use base64::prelude::{BASE64_STANDARD, Engine as _};
use cowbell_pages::{Hosting, Loader, assets};
use cowbell_words::{Lang, t};
use serde_json::json;
use sha2::{Digest, Sha256};

use crate::bundle::{BROWSERS, Bundler, ES5};
use crate::engine::{self, Kind};
use crate::output::{self, Files};
use crate::{cargo, icons};

pub const SERVICE_WORKER: &str = "sw.js";
const SCRIPT: &str = "site.js";
const STYLE: &str = "style.css";
const WORKER: &str = "worker.js";
const ICON_SIZES: [u32; 2] = [192, 512];

pub fn build(root: &Path, out: &Path, rooms_url: Option<&str>) -> Result<()> {
    cargo::check_target(engine::TARGET)?;
    output::check(out)?;
    let (edition, files) = files(root, rooms_url)?;
    output::write(out, &edition, &files).with_context(|| format!("can't write {}", out.display()))
}

/// The site's edition, and all its files.
pub fn files(root: &Path, rooms_url: Option<&str>) -> Result<(String, Files)> {
    let bundler = Bundler::install(root)?;
    let assets = build_assets(root, &bundler)?;

    let fetched = Kind::ALL.map(Kind::file_name).into_iter().chain([WORKER]);
    let boot_hashes: BTreeMap<_, _> = fetched.map(|it| (it, hash(&assets[it]))).collect();
    let boot = bundler.script("boot.js", ES5, "HASHES", &json!(boot_hashes))?;
    let loader = Loader {
        boot: &boot,
        boot_hash: &hash(boot.as_bytes()),
        script: SCRIPT,
        script_hash: &hash(&assets[SCRIPT]),
        style_hash: &hash(&assets[STYLE]),
    };
    // The top files name the edition, so they are made once without it to work it out.
    let unnamed = top_files("", rooms_url, &loader)?;
    let edition = assets::edition(assets.values().chain(unnamed.values()).map(Vec::as_slice));
    let mut files = top_files(&edition, rooms_url, &loader)?;
    files.extend(assets.into_iter().map(|(name, it)| (format!("assets/{edition}/{name}"), it)));

    let hashes: BTreeMap<_, _> = files.iter().map(|(path, bytes)| (path, hash(bytes))).collect();
    let build = json!({ "edition": edition, "hashes": hashes });
    let script = bundler.script(SERVICE_WORKER, BROWSERS, "BUILD", &build)?;
    let script = format!("// Built by `{} site`.\n{script}", output::MARK);
    files.insert(SERVICE_WORKER.into(), script.into());
    Ok((edition, files))
}

/// A hash in the form that `integrity` attributes and content security policies take.
fn hash(bytes: &[u8]) -> String {
    format!("sha256-{}", BASE64_STANDARD.encode(Sha256::digest(bytes)))
}

/// The files of `assets/EDITION`, by name. This also gives the bundler all its sources.
fn build_assets(root: &Path, bundler: &Bundler) -> Result<Files> {
    let (mut files, mut bindings) = (Files::new(), None);
    for kind in Kind::ALL {
        let engine = engine::build(root, kind)?;
        let first = bindings.get_or_insert_with(|| engine.bindings.clone());
        ensure!(*first == engine.bindings, "{} needs bindings of its own", kind.file_name());
        files.insert(kind.file_name().into(), engine.wasm);
    }
    bundler.add("engine.js", bindings.unwrap_or_default())?;
    for asset in assets::SHARED.iter() {
        bundler.add(asset.name, asset.text)?;
        if !asset.is_script() {
            files.insert(asset.name.into(), asset.text.into());
        }
    }
    for entry in fs::read_dir(root.join("crates/worker/js"))? {
        let entry = entry?;
        if let Some(name) = entry.file_name().to_str().filter(|name| name.ends_with(".js")) {
            bundler.add(name, fs::read(entry.path())?)?;
        }
    }
    for name in [SCRIPT, STYLE, WORKER] {
        files.insert(name.into(), bundler.module(name)?.into());
    }
    for size in ICON_SIZES {
        files.insert(format!("icon-{size}.png"), icons::png(&files["icon.svg"], size)?);
    }
    Ok(files)
}

fn top_files(edition: &str, rooms_url: Option<&str>, loader: &Loader) -> Result<Files> {
    let hosting = Hosting::static_site(edition.into(), rooms_url.map(Into::into));
    let shell =
        cowbell_pages::shell(&hosting, loader).map_err(|it| anyhow!("no first page: {it:?}"))?;
    Ok(Files::from([
        ("index.html".into(), shell.into()),
        ("manifest.json".into(), manifest(edition).into()),
    ]))
}

fn manifest(edition: &str) -> String {
    let icon = |size| {
        json!({
            "src": format!("assets/{edition}/icon-{size}.png"),
            "sizes": format!("{size}x{size}"),
            "type": "image/png",
            "purpose": "any maskable",
        })
    };
    let background = format!("#{}", icons::BACKGROUND.map(|part| format!("{part:02x}")).concat());
    let manifest = json!({
        "name": "cowbell",
        "description": Lang::ALL.map(|lang| t!(lang, "site-description")).join(" "),
        "start_url": "./",
        "display": "standalone",
        "background_color": background,
        "theme_color": background,
        "icons": ICON_SIZES.map(icon),
    });
    manifest.to_string()
}
