//! What `--html` may replace.

use std::{fs, path::Path};

use crate::{BUFFER, Run, WARNS, command, run};

fn replay_in(folder: impl AsRef<Path>, arguments: &str, trace: &str) -> Run {
    run(command(&format!("replay --html {arguments}")).current_dir(folder), trace)
}

#[test]
fn only_an_earlier_page_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("b.json"), WARNS).unwrap();
    for (name, contents, arguments) in [
        ("a.json", WARNS, "a.json b.json"),
        ("a.jsonl", WARNS, "a.jsonl -"),
        ("a.txt", WARNS, "./a.txt a.txt"),
        ("index.html", "<!doctype html>\n<title>Mine</title>", "index.html b.json"),
    ] {
        fs::write(folder.path().join(name), contents).unwrap();
        let run = replay_in(&folder, arguments, WARNS);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(name), "{run}");
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), contents);
    }
}

#[test]
fn an_empty_file_is_filled_for_whoever_holds_it_open() {
    let file = tempfile::NamedTempFile::new().unwrap();
    assert_eq!(run(command("replay - --html").arg(file.path()), BUFFER).status, 0);
    assert!(std::io::read_to_string(file).unwrap().ends_with("</html>\n"));
}

#[test]
fn a_path_that_cannot_be_written_is_refused_before_the_replay() {
    let folder = tempfile::tempdir().unwrap();
    for path in ["missing/page.html", "missing/", ".", "new.jsonl"] {
        let run = replay_in(&folder, &format!("{path} -"), WARNS);
        assert!(run.status == 2 && run.out.is_empty() && run.err.contains(path), "{run}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn an_earlier_page_is_replaced_by_a_rename() {
    let folder = tempfile::tempdir().unwrap();
    let [page, second_name] = ["page.html", "kept.html"].map(|name| folder.path().join(name));
    assert_eq!(replay_in(&folder, "page.html -", BUFFER).status, 0);
    fs::hard_link(&page, &second_name).unwrap();
    assert_eq!(replay_in(&folder, "page.html -", WARNS).status, 0);
    let has_warning = |path| fs::read_to_string(path).unwrap().contains("undefined-copy");
    assert_eq!([page, second_name].map(has_warning), [true, false]);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2);
}

#[test]
#[cfg(unix)]
fn links_pipes_and_permissions_work_as_for_any_file() {
    let folder = tempfile::tempdir().unwrap();
    let [page, link, plain] = ["page.html", "link.html", "plain"].map(|name| folder.path().join(name));
    replay_in(&folder, "page.html -", BUFFER);
    fs::write(&plain, "").unwrap();
    assert_eq!(page.metadata().unwrap().permissions(), plain.metadata().unwrap().permissions());

    std::os::unix::fs::symlink(&page, &link).unwrap();
    replay_in(&folder, "link.html -", WARNS);
    assert!(link.is_symlink() && fs::read_to_string(page).unwrap().contains("undefined-copy"));
    assert!(replay_in(&folder, "/dev/stdout -", BUFFER).out.ends_with("</html>\n"));
}
