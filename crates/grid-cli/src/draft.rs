//! A file that takes its name only when it is whole.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

/// Where a file that is being written will go.
pub(crate) struct Draft {
    target: PathBuf,
    /// `None` while the file has no name at all, so that not even a kill leaves it behind.
    temporary: Option<TempPath>,
}

impl Draft {
    /// Opens a file in the folder of `path`, since only there is a rename atomic. A device or a
    /// pipe is written to, not replaced, and so has no draft.
    pub(crate) fn open(path: &Path) -> io::Result<(File, Option<Self>)> {
        let existing = fs::metadata(path).ok();
        let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd"]
            .iter()
            .any(|name| path.starts_with(name));
        if is_descriptor || existing.as_ref().is_some_and(|file| !file.is_file()) {
            return Ok((File::options().append(true).open(path)?, None));
        }
        // Through a symbolic link, it is the target that is replaced.
        let target = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let (file, temporary) = match nameless::create(folder(&target)) {
            Ok(file) => (file, None),
            Err(_) => {
                // Opened as any new file is, it gets the usual permissions, not tempfile's private ones.
                let named = Builder::new().make_in(folder(&target), |name| File::create_new(name));
                let (file, temporary) = named?.into_parts();
                (file, Some(temporary))
            }
        };
        if let Some(existing) = existing {
            file.set_permissions(existing.permissions())?;
        }
        Ok((file, Some(Self { target, temporary })))
    }

    /// Puts the finished `file` in its place.
    pub(crate) fn publish(self, file: File) -> io::Result<()> {
        file.sync_data()?;
        // A link cannot replace a file, so a nameless one goes through a temporary name too.
        let temporary = match self.temporary {
            Some(temporary) => temporary,
            None => Builder::new()
                .make_in(folder(&self.target), |name| nameless::link(&file, name))?
                .into_temp_path(),
        };
        drop(file);
        Ok(temporary.persist(self.target)?)
    }
}

fn folder(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

#[cfg(target_os = "linux")]
mod nameless {
    use std::fs::{self, File};
    use std::io;
    use std::os::fd::AsRawFd;
    use std::path::Path;

    use rustix::fs::{AtFlags, CWD, Mode, OFlags};

    pub(super) fn create(folder: &Path) -> io::Result<File> {
        let flags = OFlags::TMPFILE | OFlags::WRONLY | OFlags::CLOEXEC;
        let file = File::from(rustix::fs::open(folder, flags, Mode::from(0o666))?);
        // Without /proc the file could never be given a name.
        fs::metadata(descriptor(&file))?;
        Ok(file)
    }

    pub(super) fn link(file: &File, name: &Path) -> io::Result<()> {
        let follow = AtFlags::SYMLINK_FOLLOW;
        Ok(rustix::fs::linkat(
            CWD,
            descriptor(file),
            CWD,
            name,
            follow,
        )?)
    }

    fn descriptor(file: &File) -> String {
        format!("/proc/self/fd/{}", file.as_raw_fd())
    }
}

#[cfg(not(target_os = "linux"))]
mod nameless {
    use std::fs::File;
    use std::io;
    use std::path::Path;

    pub(super) fn create(_: &Path) -> io::Result<File> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(super) fn link(_: &File, _: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
