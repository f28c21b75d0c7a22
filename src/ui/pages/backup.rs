use crate::browser::files;
use crate::storage::{BackupError, LARGEST_BACKUP_BYTES, Restore, Restored, Room};
use crate::storage::{read_backup, write_backup};
use crate::ui::Services;
use crate::ui::components::{Button, Confirm, FileButton, Panel};
use crate::ui::context::use_app;
use crate::ui::hooks::use_slices;
use crate::ui::words::count;
use yew::prelude::*;

/// A callback that downloads everything as one file.
pub fn download_backup(services: &Services) -> Callback<()> {
    let services = services.clone();
    Callback::from(move |()| {
        let name = format!("parlour-backup-{}.json", services.local_date());
        files::download(&name, &write_backup(&services.store.export()));
    })
}

#[derive(Clone, PartialEq)]
enum Task {
    /// Nothing is under way. The message tells how the last thing went.
    Idle(String),
    /// With the percentage checked so far.
    Restoring(Room, usize),
    Refused(BackupError),
    AskingToErase,
}

fn report(restored: &Restored) -> String {
    let list = |number: &dyn Fn(&str) -> usize| {
        let present = Restored::NOUNS.iter().filter(|noun| number(noun) > 0);
        present.map(|noun| count(number(noun), noun)).collect::<Vec<_>>().join(", ")
    };
    let (added, left_out) =
        (list(&|noun| restored.added(noun)), list(&|noun| restored.left_out(noun)));
    let mut report = match (added.as_str(), left_out.as_str()) {
        ("", "") => "Nothing to add.".to_owned(),
        ("", _) => "Nothing was added.".to_owned(),
        _ => format!("Restored. Added {added}."),
    };
    if !left_out.is_empty() {
        report += &format!(" Left out for lack of room: {left_out}. They are still in the file.");
    }
    if !restored.kept.is_empty() {
        report += &format!(" Kept this device’s own {}.", restored.kept.join(", "));
    }
    report
}

/// Downloading, restoring and erasing everything.
#[component]
pub fn Backup() -> Html {
    let (app, task) = (use_app(), use_state(|| Task::Idle(String::new())));
    // The search through a backup, which is changed in place.
    let restore = use_mut_ref(|| None);
    let set_task = task.setter();
    let set = Callback::from(move |next| set_task.set(next));
    let on_read = {
        let restore = restore.clone();
        set.reform(move |text: Option<String>| {
            match text.ok_or(BackupError::TooLarge).and_then(|text| read_backup(&text)) {
                Ok(entries) => {
                    restore.replace(Some(Restore::new(entries)));
                    Task::Restoring(Room::ForAll, 0)
                }
                Err(why) => Task::Refused(why),
            }
        })
    };
    let slice = {
        let (app, task) = (app.clone(), task.clone());
        let room = if let Task::Restoring(room, _) = *task { room } else { Room::ForAll };
        move |()| {
            let mut slot = restore.borrow_mut();
            let Some(restore) = slot.as_mut() else { return };
            task.set(match restore.work(&app.store, room) {
                None => Task::Restoring(room, restore.percent()),
                Some(Err(why)) => Task::Refused(why),
                Some(Ok(restored)) => {
                    *slot = None;
                    app.refresh.emit(());
                    Task::Idle(report(&restored))
                }
            });
        }
    };
    use_slices(matches!(*task, Task::Restoring(..)), slice.into());
    let download = download_backup(&app);
    let on_answer = set.reform(move |yes: bool| {
        if !yes {
            return Task::Idle(String::new());
        }
        app.store.erase();
        app.refresh.emit(());
        Task::Idle("Everything has been erased.".to_owned())
    });
    html! {
        <Panel title="Your data">
            <p class="note">
                { "Everything lives in this browser alone. A backup is one file; restoring it adds what is missing and removes nothing." }
            </p>
            <div class="row">
                <Button label="Download backup" onclick={download} />
                <FileButton label="Restore backup" most_bytes={LARGEST_BACKUP_BYTES} {on_read} />
                <Button label="Erase everything" onclick={set.reform(|()| Task::AskingToErase)} />
            </div>
            <p
                role="status"
                aria-live="polite"
                class={matches!(*task, Task::Refused(_)).then_some("fault")}
            >
                { match &*task {
                    Task::Idle(message) => message.clone(),
                    Task::Restoring(..) => "Checking the backup…".to_owned(),
                    Task::Refused(why) => format!("{why} Nothing was changed."),
                    Task::AskingToErase => String::new(),
                } }
            </p>
            if let Task::Restoring(_, percent) = *task {
                <progress aria-label="Checked" max="100" value={percent.to_string()} />
            } else if *task == Task::Refused(BackupError::NoRoom) {
                <p class="note">
                    { "The newest games can go in, and the oldest stay in the file." }
                </p>
                <Button
                    label="Restore what fits"
                    onclick={set.reform(|()| Task::Restoring(Room::ForWhatFits, 100))}
                />
            } else if *task == Task::AskingToErase {
                <Confirm
                    question="Erase everything?"
                    detail="Every game, score, player and setting here will be gone. Only a backup can bring them back."
                    yes="Yes, erase"
                    {on_answer}
                />
            }
            <p class="note">
                { "Safari deletes a site’s saves after seven days without a visit. Add Parlour to your home screen or Dock, \
                  where they last. That copy has saves of its own, so take a backup across." }
            </p>
        </Panel>
    }
}
