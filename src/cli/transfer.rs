//! `cowbell export` and `cowbell import`

use std::io::{self, Write};
use std::path::PathBuf;

use cowbell_middle::Error;
use cowbell_middle::history::{Export, Import};
use cowbell_words::Wording;
use serde_json::json;

use super::context::{Context, Done};

/// Enough for about two million games.
const MAX_IMPORT_BYTES: usize = 1 << 30;

#[derive(clap::Args)]
pub struct ImportArgs {
    #[arg(value_name = "FILE")]
    export_file: PathBuf,
}

pub fn export(context: &Context) -> Done {
    context.answer(context.host.reading(|host| {
        let (mut export, mut out) = (Export::of_all(), io::stdout().lock());
        if context.answer(export.is_empty(host))? {
            let file = context.host.folder.file().unwrap_or_default();
            return Err(context.refuse_file(&file, Error::NothingToExport));
        }
        while let Some(piece) = context.answer(export.next_piece(host))? {
            out.write_all(piece.as_bytes())?;
        }
        out.flush()?;
        context.name_damaged(export.damaged)
    }))?
}

pub fn import(args: ImportArgs, context: &Context) -> Done {
    let path = &args.export_file;
    let bytes = context.read_file(path, MAX_IMPORT_BYTES)?;
    // This heeds a byte order mark, as PowerShell's `>` writes UTF-16.
    let import = Import::read(encoding_rs::UTF_8.decode(&bytes).0.as_bytes())
        .map_err(|error| context.refuse_file(path, error))?;
    let imported = context.answer(context.host.writing(|host| import.merge(host)))?;
    let mut fields =
        json!({ "added": imported.added, "updated": imported.updated, "known": imported.known });
    for (name, count) in [("puzzles", imported.puzzles), ("lessons", imported.lessons)] {
        if count > 0 {
            fields[name] = json!(count);
        }
    }
    context.show(|| fields, || vec![imported.text(context.lang)])
}
