use crate::browser::files;
use crate::storage::{
    BackupError, LARGEST_BACKUP_BYTES, Restore, Restored, read_backup, write_backup,
};
use crate::ui::env::{Env, use_env};
use crate::ui::hooks::{use_model, use_slices};
use crate::ui::widgets::{Confirm, all, button, file_button, group, line, panel};
use crate::ui::words::count;
use yew::prelude::*;

/// A callback that downloads everything as one file.
pub fn download_backup(env: &Env) -> Callback<()> {
    let env = env.clone();
    Callback::from(move |()| {
        let name = format!("parlour-backup-{}.json", env.today());
        files::download(&name, &write_backup(&env.store.export()));
    })
}

enum Task {
    /// Nothing is under way. The message tells how the last thing went, and whether it failed.
    Idle(String, bool),
    Restoring(Restore),
    AskingToErase,
}

fn report(result: Result<Restored, BackupError>) -> Task {
    let message = match &result {
        Err(why) => format!("{why} Nothing was changed."),
        Ok(added) if *added == Restored::default() => {
            "Nothing to add: it is all here already.".to_owned()
        }
        Ok(added) => format!(
            "Restored. Added {}, {}, {} and {}.",
            count(added.games, "game"),
            count(added.rows, "scoreboard row"),
            count(added.people, "player"),
            count(added.others, "other item"),
        ),
    };
    Task::Idle(message, result.is_err())
}

/// Downloading, restoring and erasing everything.
#[function_component]
pub fn Backup() -> Html {
    let env = use_env();
    let model = use_model(|| Task::Idle(String::new(), false));
    let chosen = model.callback(|task, file: Option<Vec<u8>>| {
        *task = match file
            .ok_or(BackupError::TooLarge)
            .and_then(|bytes| read_backup(&bytes))
        {
            Ok(entries) => Task::Restoring(Restore::new(entries)),
            Err(why) => report(Err(why)),
        };
    });
    let (restoring, erasing) = (env.clone(), env.clone());
    let slice = model.callback(move |task, ()| {
        if let Task::Restoring(restore) = task
            && let Some(result) = restore.work(&restoring.store)
        {
            *task = report(result);
            restoring.refresh.emit(());
        }
    });
    let answer = model.callback(move |task, yes| {
        *task = Task::Idle(
            if yes {
                "Everything has been erased."
            } else {
                ""
            }
            .to_owned(),
            false,
        );
        if yes {
            erasing.store.erase();
            erasing.refresh.emit(());
        }
    });
    let task = model.get();
    use_slices(matches!(*task, Task::Restoring(_)), slice);
    let (message, aside) = match &*task {
        Task::Idle(message, failed) => (
            line(if *failed { "fault" } else { "" }, message),
            Html::default(),
        ),
        Task::Restoring(restore) => (
            line("", "Checking the backup…"),
            html! { <progress aria-label="Checked" max="100" value={restore.percent().to_string()} /> },
        ),
        Task::AskingToErase => {
            let detail = "Every game, score, player and setting here will be gone. Only a backup can bring them back.";
            (
                Html::default(),
                html! { <Confirm question="Erase everything?" {detail} yes="Yes, erase" {answer} /> },
            )
        }
    };
    let about = "Everything lives in this browser alone. A backup is one file; restoring it adds what is missing and removes nothing.";
    let buttons = all([
        button("Download backup", download_backup(&env)),
        file_button("Restore backup", LARGEST_BACKUP_BYTES, chosen),
        button(
            "Erase everything",
            model.callback(|task, ()| *task = Task::AskingToErase),
        ),
    ]);
    let status = html! { <div role="status">{message}</div> };
    panel(
        "Your data",
        all([line("note", about), group("row", buttons), status, aside]),
    )
}
