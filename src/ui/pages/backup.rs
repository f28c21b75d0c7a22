use crate::browser::files;
use crate::storage::results::{daily::FirstTry, scoreboard::Win};
use crate::storage::{BackupError, LARGEST_BACKUP_BYTES, Restore, Restored, Room};
use crate::storage::{Choices, CurrentGame, Kind, Listing, Player, Preferences, Stored};
use crate::storage::{export, read_backup, write_backup};
use crate::ui::Services;
use crate::ui::components::{Button, Confirm, FileButton, Panel};
use crate::ui::context::use_app;
use crate::ui::hooks::use_slices;
use crate::ui::people::AskWho;
use crate::ui::words::count;
use yew::prelude::*;

/// A callback that downloads everything as one file.
pub fn download_backup(services: &Services) -> Callback<()> {
    let services = services.clone();
    Callback::from(move |()| {
        let name = format!("parlour-backup-{}.json", services.local_date());
        files::download(&name, &write_backup(&export(&services.store)));
    })
}

#[derive(Clone, PartialEq)]
enum Task {
    /// Nothing is in progress. The message gives the result of the last operation.
    Idle(String),
    /// With the percentage checked so far.
    Restoring(Room, usize),
    Refused(BackupError),
    /// The backup has a guest's games, and someone has to be chosen for them.
    AskingWhose,
    AskingToErase,
}

/// The kinds that a restore counts by name. The rest are "other items".
const NOUNS: [(Kind, &str); 3] =
    [(Listing::KIND, "game"), (Win::KIND, "score"), (Player::KIND, "player")];
/// The kinds for which a restore says that it kept the device's own.
const KEPT: [(Kind, &str); 4] = [
    (Preferences::KIND, "settings"),
    (Choices::KIND, "set-up choices"),
    (FirstTry::KIND, "first try at a daily deal"),
    (CurrentGame::KIND, "game in progress"),
];

/// "3 games, 1 player, 2 other items".
fn list(kinds: &[Kind]) -> String {
    let named = NOUNS.map(|(kind, noun)| (kinds.iter().filter(|&&it| it == kind).count(), noun));
    let others = kinds.len() - named.iter().map(|(number, _)| number).sum::<usize>();
    let present = named.into_iter().chain([(others, "other item")]).filter(|it| it.0 > 0);
    present.map(|(number, noun)| count(number, noun)).collect::<Vec<_>>().join(", ")
}

fn report(restored: &Restored) -> String {
    let (added, left_out) = (list(&restored.added), list(&restored.left_out));
    let mut report = match (added.as_str(), left_out.as_str()) {
        ("", "") => "Nothing to add.".to_owned(),
        ("", _) => "Nothing was added.".to_owned(),
        _ => format!("Restored. Added {added}."),
    };
    if !left_out.is_empty() {
        report += &format!(" Left out for lack of room: {left_out}. They are still in the file.");
    }
    let kept: Vec<_> =
        KEPT.iter().filter(|it| restored.kept.contains(&it.0)).map(|it| it.1).collect();
    if !kept.is_empty() {
        report += &format!(" Kept this device’s own {}.", kept.join(", "));
    }
    match &restored.now_playing {
        Some(player) => report += &format!(" You are now playing as {}.", player.first_name()),
        None if restored.added.contains(&Player::KIND) => {
            report += " To play as someone from the backup, choose them in the lobby.";
        }
        None => {}
    }
    report
}

/// Downloading, restoring and erasing everything.
#[component]
pub fn Backup() -> Html {
    let (app, task) = (use_app(), use_state(|| Task::Idle(String::new())));
    // The restore in progress. It is mutated in place, so it is a ref and not state.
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
    let on_choose = {
        let restore = restore.clone();
        set.reform(move |player: Player| {
            restore.borrow_mut().iter_mut().for_each(|restore| restore.give_to(player.clone()));
            Task::Restoring(Room::ForAll, 100)
        })
    };
    let players: Vec<Player> = app.store.roster().active().cloned().collect();
    let slice = {
        let (app, task) = (app.clone(), task.clone());
        let room = if let Task::Restoring(room, _) = *task { room } else { Room::ForAll };
        move |()| {
            let mut slot = restore.borrow_mut();
            let Some(restore) = slot.as_mut() else { return };
            task.set(match restore.work(&app.store, room) {
                None => Task::Restoring(room, restore.percent()),
                Some(Err(BackupError::WhoseGames)) => Task::AskingWhose,
                Some(Err(why)) => Task::Refused(why),
                Some(Ok(restored)) => {
                    *slot = None;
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
        Task::Idle("Everything has been erased.".to_owned())
    });
    html! {
        <Panel title="Your data">
            <p class="note">
                { "Your games are saved only in this browser. A backup is a file with all of them. Restoring it adds what is missing, and removes nothing." }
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
                    Task::AskingWhose | Task::AskingToErase => String::new(),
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
            } else if *task == Task::AskingWhose {
                <AskWho
                    question="Whose games are these?"
                    detail="The backup has games that were played as a guest. The player you choose gets them, with their scores and streak."
                    {players}
                    {on_choose}
                    on_cancel={set.reform(|()| Task::Refused(BackupError::WhoseGames))}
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
                { "Do you use Safari? It deletes your games if you don’t visit for seven days. To keep them, add Parlour to \
                   your home screen or Dock. It starts empty there, so download a backup here and restore it there." }
            </p>
        </Panel>
    }
}
