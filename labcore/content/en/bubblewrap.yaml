bubblewrap:
  uncontained: "The script runs with your rights: it can read your files and use the network. Run only code that you trust."
  refused: "This lab can be reached from other computers, so it runs scripts only under bubblewrap and with no network. You can run the lab on your own computer instead."
  no_typed_code: "Learners cannot run typed code here: the Playground is closed, and code gates are answered on a form."
  not_linux: "Bubblewrap, which isolates scripts, exists only on Linux."
  not_installed: "Bubblewrap, which isolates scripts, is not installed. Install it where the lab runs (`sudo apt install bubblewrap`), and restart the lab."
  blocked: "Bubblewrap is installed but blocked: `{error}`. {fix} Then restart the lab."
  fix:
    apparmor: "Ubuntu 24.04 and later do this until the AppArmor profile `bwrap-userns-restrict` is loaded: `sudo apt install apparmor-profiles && sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`."
    namespaces: "It needs user namespaces. Allow them with `sudo sysctl user.max_user_namespaces=15000`, and on Debian also `sudo sysctl kernel.unprivileged_userns_clone=1`. In Docker, start the container with `--security-opt seccomp=unconfined --security-opt apparmor=unconfined`."
    container: "A container that forbids mounts does this. Run the lab outside it, or in Docker start it with `--security-opt seccomp=unconfined --security-opt apparmor=unconfined`."
    old: "This version lacks an option that the lab needs. Install bubblewrap 0.7 or later."
    other: "Check that the lab's account may create user namespaces, and that no container or AppArmor rule forbids it; `docs/install.md` says how."
