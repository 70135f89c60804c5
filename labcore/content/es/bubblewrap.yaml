bubblewrap:
  uncontained: "El script se ejecuta con tus permisos: puede leer tus archivos y usar la red. Ejecuta solo código en el que confíes."
  refused: "A este laboratorio se llega desde otros equipos, así que solo ejecuta scripts con bubblewrap y sin red. También puedes abrir el laboratorio en tu propio equipo."
  no_typed_code: "Aquí el alumnado no puede ejecutar código escrito a mano: el Playground queda cerrado, y los ejercicios de código se responden con un formulario."
  not_linux: "Bubblewrap, que aísla los scripts, solo existe en Linux."
  not_installed: "Bubblewrap, que aísla los scripts, no está instalado. Instálalo donde se ejecuta el laboratorio (`sudo apt install bubblewrap`) y reinicia el laboratorio."
  blocked: "Bubblewrap está instalado, pero bloqueado: `{error}`. {fix} Después, reinicia el laboratorio."
  fix:
    apparmor: "Pasa en Ubuntu 24.04 y posteriores hasta que se carga el perfil de AppArmor `bwrap-userns-restrict`: `sudo apt install apparmor-profiles && sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict`."
    namespaces: "Necesita espacios de nombres de usuario. Permítelos con `sudo sysctl user.max_user_namespaces=15000` y, en Debian, también con `sudo sysctl kernel.unprivileged_userns_clone=1`. En Docker, arranca el contenedor con `--security-opt seccomp=unconfined --security-opt apparmor=unconfined`."
    container: "Pasa en un contenedor que prohíbe los montajes. Ejecuta el laboratorio fuera de él o, en Docker, arráncalo con `--security-opt seccomp=unconfined --security-opt apparmor=unconfined`."
    old: "A esta versión le falta una opción que el laboratorio necesita. Instala bubblewrap 0.7 o posterior."
    other: "Comprueba que la cuenta del laboratorio puede crear espacios de nombres de usuario y que no lo prohíbe un contenedor ni una regla de AppArmor; `docs/install.md` explica cómo."
