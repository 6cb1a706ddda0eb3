use std::fs;
use std::io::Write;

use dollygrip_host_lib::files::output::{self, Output};

use crate::fixture::{Folder, assert_refused};

#[test]
fn the_old_file_stands_until_the_new_one_is_whole() {
    let folder = Folder::new();
    let path = folder.file("trace.csv", "old");
    let mut abandoned = Output::create(&path, &[]).unwrap();
    abandoned.write_all(&vec![b'x'; 1 << 20]).unwrap();
    assert_eq!(fs::read(&path).unwrap(), b"old");
    drop(abandoned);
    assert_eq!((fs::read(&path).unwrap(), folder.file_count()), (b"old".to_vec(), 1));
    output::write(&path, &[], |out| Ok(out.write_all(b"new")?)).unwrap();
    assert_eq!((fs::read(&path).unwrap(), folder.file_count()), (b"new".to_vec(), 1));
}

#[test]
fn an_input_is_refused_under_any_name() {
    let folder = Folder::new();
    let inputs = [folder.file("walk.csv", "t,x,y,z")];
    fs::hard_link(&inputs[0], folder.path("linked.csv")).unwrap();
    for name in ["walk.csv", "./walk.csv", "linked.csv"] {
        assert_refused(Output::create(&folder.path(name), &inputs), "this is the input");
    }
    assert_refused(Output::create(&folder.path("none/a.csv"), &inputs), "a.csv: its folder does not exist");
    assert_refused(Output::create(&folder.path(""), &inputs), "this is a folder");
}

#[cfg(unix)]
#[test]
fn links_devices_and_permissions_survive() {
    use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
    let folder = Folder::new();
    let write = |name: &str| output::write(&folder.path(name), &[], |out| Ok(out.write_all(b"new")?)).unwrap();
    let mode = |name: &str| fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
    folder.file("ordinary", "");
    write("fresh");
    assert_eq!(mode("fresh"), mode("ordinary"));

    fs::set_permissions(folder.file("target", "old"), fs::Permissions::from_mode(0o640)).unwrap();
    symlink("target", folder.path("link")).unwrap();
    write("link");
    assert_eq!((fs::read(folder.path("target")).unwrap(), mode("target")), (b"new".to_vec(), 0o640));

    let pipe = folder.path("pipe");
    assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    let reader = std::thread::spawn(move || fs::read(pipe).unwrap());
    write("pipe");
    assert!(fs::metadata(folder.path("pipe")).unwrap().file_type().is_fifo());
    assert_eq!(reader.join().unwrap(), b"new");
}
