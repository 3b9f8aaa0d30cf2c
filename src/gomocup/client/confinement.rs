//! Makes sure that an engine, and whatever it starts, ends with Wuzi, even if Wuzi is killed.

pub use system::Confinement;

#[cfg(unix)]
mod system {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command, Stdio};

    /// Waits until its input closes, and then kills its own process group.
    const GUARD_SCRIPT: &str = "read -r line; kill -s KILL 0";

    /// The engine shares a process group with a guard, whose input only Wuzi holds open. The system
    /// closes that however Wuzi ends.
    pub struct Confinement {
        guard: Child,
    }

    impl Confinement {
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Confinement)> {
            let guard = Command::new("/bin/sh")
                .args(["-c", GUARD_SCRIPT])
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .process_group(0)
                .spawn()?;
            let confinement = Confinement { guard };

            let group = confinement.guard.id().cast_signed();
            Ok((command.process_group(group).spawn()?, confinement))
        }
    }

    impl Drop for Confinement {
        fn drop(&mut self) {
            // Waiting closes the guard's input first.
            if let Err(error) = self.guard.wait() {
                log::warn!("cannot wait for an engine's guard: {error}");
            }
        }
    }
}

#[cfg(windows)]
mod system {
    use std::io;
    use std::os::windows::io::{AsRawHandle, HandleOrNull, OwnedHandle};
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};
    use std::ptr;

    use windows_sys::Win32::System::JobObjects::{
        AssignProcessToJobObject, CreateJobObjectW, JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE,
        JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectExtendedLimitInformation,
        SetInformationJobObject,
    };
    use windows_sys::Win32::System::Threading::CREATE_NO_WINDOW;

    /// The engine belongs to a job, whose processes Windows kills when its handle closes.
    pub struct Confinement {
        _job: OwnedHandle,
    }

    impl Confinement {
        pub fn spawn(command: &mut Command) -> io::Result<(Child, Confinement)> {
            let job = new_job()?;
            let mut child = command.creation_flags(CREATE_NO_WINDOW).spawn()?;

            // SAFETY: Both handles are open.
            if unsafe { AssignProcessToJobObject(job.as_raw_handle(), child.as_raw_handle()) } == 0
            {
                let error = io::Error::last_os_error();
                child.kill()?;
                return Err(error);
            }

            Ok((child, Confinement { _job: job }))
        }
    }

    fn new_job() -> io::Result<OwnedHandle> {
        // SAFETY: Both arguments may be null, and the result is null or a handle that nothing owns.
        let handle =
            unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
        let job = OwnedHandle::try_from(handle).map_err(|_| io::Error::last_os_error())?;

        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;

        // SAFETY: The pointer and the size are those of the structure that the class names.
        let is_set = unsafe {
            SetInformationJobObject(
                job.as_raw_handle(),
                JobObjectExtendedLimitInformation,
                (&raw const limits).cast(),
                size_of_val(&limits) as u32,
            )
        };
        if is_set == 0 {
            return Err(io::Error::last_os_error());
        }

        Ok(job)
    }
}
