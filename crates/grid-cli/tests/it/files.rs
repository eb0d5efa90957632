use std::fs;
use std::io::{self, Read, Write};
use std::path::Path;

use grid_cli::{Input, Output};

fn write(path: &Path, bytes: &[u8]) {
    let mut output = Output::create(Some(path)).unwrap();
    output.write_all(bytes).unwrap();
    output.finish().unwrap();
}

fn open(bytes: Vec<u8>) -> Input {
    Input::from_bytes("test", bytes.leak()).unwrap()
}

fn packed(extension: &str, bytes: &[u8]) -> Vec<u8> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("file").with_extension(extension);
    write(&path, bytes);
    fs::read(path).unwrap()
}

#[test]
fn compression_and_encoding_are_found_from_the_content() {
    let text = "7 7 é\n";
    let utf16 = |order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    let in_two_frames = |extension| {
        [
            packed(extension, b"7 7"),
            packed(extension, " é\n".as_bytes()),
        ]
        .concat()
    };
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        in_two_frames("gz"),
        in_two_frames("zst"),
        packed("gz", &packed("zst", &utf16(u16::to_le_bytes))),
    ] {
        assert_ne!(bytes, text.as_bytes());
        assert_eq!(io::read_to_string(open(bytes)).unwrap(), text);
    }
}

#[test]
fn a_truncated_archive_gives_its_start_and_then_an_error_even_after_a_peek() {
    let text: String = (0..60_000).map(|n| format!("{n}\n")).collect();
    for extension in ["gz", "zst"] {
        let mut bytes = packed(extension, text.as_bytes());
        bytes.truncate(bytes.len() - 100);
        let mut input = open(bytes);
        let peeked = input.peek(text.len()).unwrap();
        let mut start = Vec::new();
        let error = input.read_to_end(&mut start).unwrap_err();
        assert!(error.to_string().ends_with("data is truncated"), "{error}");
        assert!(start.len() > text.len() / 2 && text.as_bytes().starts_with(&start));
        assert_eq!(peeked, start);
    }
}

#[test]
fn other_containers_are_refused_by_name() {
    let failure = Input::from_bytes("test", b"PK\x03\x04....").unwrap_err();
    assert!(format!("{failure:?}").contains("zip archive"));
}

#[test]
fn an_unfinished_output_leaves_the_old_file_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("result.txt");
    write(&path, b"old");
    let mut output = Output::create(Some(&path)).unwrap();
    output.write_all(&[b'x'; 200_000]).unwrap();
    drop(output);
    assert_eq!(fs::read(&path).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn an_output_has_no_name_that_a_kill_could_leave_behind() {
    let folder = tempfile::tempdir().unwrap();
    let nameless = rustix::fs::OFlags::TMPFILE | rustix::fs::OFlags::WRONLY;
    let file_system_allows = rustix::fs::open(folder.path(), nameless, 0o600.into()).is_ok();
    let mut output = Output::create(Some(&folder.path().join("result.txt"))).unwrap();
    output.write_all(&[b'x'; 200_000]).unwrap();
    let names = fs::read_dir(folder.path()).unwrap().count();
    assert_eq!(names, usize::from(!file_system_allows));
}

#[cfg(unix)]
#[test]
fn permissions_and_links_are_those_of_an_ordinary_write() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = tempfile::tempdir().unwrap();
    let [ours, ordinary, link] = ["ours", "ordinary", "link"].map(|name| folder.path().join(name));
    let mode = |path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
    write(&ours, b"first");
    fs::write(&ordinary, b"").unwrap();
    assert_eq!(mode(&ours), mode(&ordinary));

    fs::set_permissions(&ours, fs::Permissions::from_mode(0o640)).unwrap();
    symlink(&ours, &link).unwrap();
    write(&link, b"second");
    assert_eq!(
        (fs::read(&ours).unwrap(), mode(&ours)),
        (b"second".to_vec(), 0o640)
    );
    assert!(link.is_symlink());
}
