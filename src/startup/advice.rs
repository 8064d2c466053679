//! Why the window could not be opened, and what to do about it on this system.

use std::fs;

/// A reason that the window cannot be opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// There is no desktop to put it on.
    NoDisplay,
    /// Nothing can draw in it.
    NoDriver,
    /// A library that is loaded on the way is not installed.
    NoLibrary,
}

/// The engine reports these failures only by panicking, with these words. The first match counts.
const PANICS: [(&str, Failure); 7] = [
    ("could not be loaded", Failure::NoLibrary),
    ("LibraryOpenError", Failure::NoLibrary),
    ("cannot open shared object", Failure::NoLibrary),
    ("Failed to build event loop", Failure::NoDisplay),
    ("Unable to find a GPU", Failure::NoDriver),
    ("Failed to create wgpu surface", Failure::NoDriver),
    ("No supported formats for surface", Failure::NoDriver),
];

/// An operating system, as far as the advice differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    /// Linux or another Unix with X11, and its distribution if we know that one's packages.
    Linux(Option<&'static Distribution>),
    Windows,
    MacOs,
}

/// A family of Linux distributions that name their packages alike.
#[derive(Debug, PartialEq, Eq)]
pub struct Distribution {
    /// The `ID` or `ID_LIKE` of its members' `os-release`.
    ids: &'static [&'static str],
    install: &'static str,
    driver: &'static str,
    libraries: &'static str,
}

impl Distribution {
    /// Every family that the advice knows.
    pub const ALL: &[Self] = &[
        Self {
            ids: &["debian", "ubuntu"],
            install: "sudo apt install",
            driver: "libvulkan1 mesa-vulkan-drivers",
            libraries: "libx11-xcb1 libxcursor1 libxi6 libxkbcommon-x11-0",
        },
        Self {
            ids: &["fedora", "rhel"],
            install: "sudo dnf install",
            driver: "vulkan-loader mesa-vulkan-drivers",
            libraries: "libX11-xcb libXcursor libXi libxkbcommon-x11",
        },
        Self {
            ids: &["arch"],
            install: "sudo pacman -S",
            driver: "vulkan-icd-loader vulkan-driver",
            libraries: "libx11 libxcursor libxi libxkbcommon-x11",
        },
        Self {
            ids: &["suse", "opensuse"],
            install: "sudo zypper install",
            driver: "libvulkan1 libvulkan_intel libvulkan_radeon",
            libraries: "libX11-xcb1 libXcursor1 libXi6 libxkbcommon-x11-0",
        },
    ];

    /// The family that the text of an `os-release` file names.
    pub fn of(os_release: &str) -> Option<&'static Self> {
        os_release
            .lines()
            .filter_map(|line| line.strip_prefix("ID=").or(line.strip_prefix("ID_LIKE=")))
            .flat_map(|ids| ids.split(['"', '\'', ' ']))
            .find_map(|id| Self::ALL.iter().find(|family| family.ids.contains(&id)))
    }

    /// The command that installs a Vulkan driver.
    pub fn driver(&self) -> String {
        format!("{} {}", self.install, self.driver)
    }

    /// The command that installs X11's libraries.
    pub fn libraries(&self) -> String {
        format!("{} {}", self.install, self.libraries)
    }
}

impl System {
    /// The one that this is running on.
    pub fn current() -> Self {
        if cfg!(windows) {
            return Self::Windows;
        }
        if cfg!(target_os = "macos") {
            return Self::MacOs;
        }
        let os_release = fs::read_to_string("/etc/os-release").unwrap_or_default();
        Self::Linux(Distribution::of(&os_release))
    }
}

impl Failure {
    /// The failure that a panic's message tells of, if it is one of these.
    pub fn from_panic(message: &str) -> Option<Self> {
        let known = PANICS.iter().find(|(words, _)| message.contains(words));
        known.map(|&(_, failure)| failure)
    }

    /// What is wrong in one sentence, and then what to do, for a dialog or a terminal.
    pub fn advice(self, system: System) -> String {
        let cause = match self {
            Self::NoDisplay => "There is no display to open a window on.",
            Self::NoDriver => "No usable graphics driver was found.",
            Self::NoLibrary => "A system library that the window needs is missing.",
        };
        format!("{cause}\n{}", self.remedy(system))
    }

    fn remedy(self, system: System) -> String {
        let text = match (system, self) {
            (System::Linux(_), Self::NoDisplay) => {
                "Run it from a desktop session (under Wayland, with XWayland), or over `ssh -X`."
            }
            (System::Linux(Some(family)), Self::NoDriver) => {
                let command = family.driver();
                return format!("Install a Vulkan driver, Mesa's or NVIDIA's own: {command}");
            }
            (System::Linux(Some(family)), Self::NoLibrary) => {
                return format!("Install X11's libraries: {}", family.libraries());
            }
            (System::Linux(None), Self::NoDriver) => {
                "Install the Vulkan loader and a Vulkan driver, Mesa's or NVIDIA's own."
            }
            (System::Linux(None), Self::NoLibrary) => {
                "Install libX11, libX11-xcb, libXcursor, libXi and libxkbcommon-x11."
            }
            (System::Windows | System::MacOs, Self::NoDisplay) => {
                "Run it while you are signed in at the desktop, not over SSH or as a service."
            }
            (System::Windows, Self::NoDriver | Self::NoLibrary) => {
                "Darkways needs Windows 10 or later, with DirectX 12 or Vulkan. Update the graphics \
                 driver through Windows Update, or from Intel, AMD or NVIDIA."
            }
            (System::MacOs, Self::NoDriver | Self::NoLibrary) => {
                "Darkways needs Metal, which some virtual machines lack. Update macOS with Software Update."
            }
        };
        text.to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_distribution_is_told_its_own_command() {
        for (os_release, command) in [
            ("NAME=\"Debian GNU/Linux\"\nID=debian\n", "apt"),
            ("ID=linuxmint\nID_LIKE=\"ubuntu debian\"\n", "apt"),
            ("ID=\"rocky\"\nID_LIKE=\"rhel centos fedora\"\n", "dnf"),
            ("ID=steamos\nID_LIKE=arch\n", "pacman"),
            ("ID='opensuse-leap'\nID_LIKE='suse opensuse'\n", "zypper"),
        ] {
            let system = System::Linux(Distribution::of(os_release));
            for failure in [Failure::NoDriver, Failure::NoLibrary] {
                let advice = failure.advice(system);
                assert!(advice.contains(&format!("sudo {command} ")), "{advice}");
            }
        }
    }

    #[test]
    fn other_systems_are_told_what_they_need_and_no_command() {
        let unknown = Distribution::of("ID=nixos\nVARIANT_ID=arch\n");
        for (system, need) in [
            (System::Linux(unknown), "Vulkan"),
            (System::Windows, "DirectX 12"),
            (System::MacOs, "Metal"),
        ] {
            let advice = Failure::NoDriver.advice(system);
            assert!(advice.contains(need), "{advice}");
            assert!(!advice.contains("sudo"), "{advice}");
        }
    }

    #[test]
    fn a_missing_library_is_not_taken_for_a_missing_display() {
        let event_loop =
            |cause| Failure::from_panic(&format!("Failed to build event loop: {cause}"));
        assert_eq!(event_loop("LibraryOpenError"), Some(Failure::NoLibrary));
        assert_eq!(event_loop("DISPLAY is not set"), Some(Failure::NoDisplay));
        assert_eq!(Failure::from_panic("index out of bounds"), None);
    }
}
