//! `cowbell export` and `cowbell import`

use std::io::{self, BufWriter};
use std::path::PathBuf;

use serde_json::json;

use super::context::{Context, Done};
use crate::i18n::Wording;
use crate::store::{Export, Owner};

/// Room for about two million games.
const MAX_IMPORT_BYTES: usize = 1 << 30;

#[derive(clap::Args)]
pub struct ImportArgs {
    #[arg(value_name = "FILE")]
    export_file: PathBuf,
}

pub fn export(context: &Context) -> Done {
    let export = context.query(|store| store.export(&Owner::TERMINAL))?;
    Ok(export.write(BufWriter::new(io::stdout().lock()))?)
}

pub fn import(args: ImportArgs, context: &Context) -> Done {
    let path = &args.export_file;
    let export = Export::read(&context.read_file(path, MAX_IMPORT_BYTES)?)
        .map_err(|error| context.refuse_file(path, error))?;
    let imported = context.stored(
        context.folder.write().and_then(|mut store| store.import(&Owner::TERMINAL, export)),
    )?;
    context.show(
        || json!({ "added": imported.added, "updated": imported.updated, "known": imported.known }),
        || vec![imported.text(context.lang)],
    )
}
