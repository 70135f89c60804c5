access:
  no_keys: "Esta página te llega por HTTP sin cifrar, que otras personas de la red pueden leer, así que no admite claves de OpenAI ni de Langfuse."
  no_keys_fix: "Para usar tu propia clave, ejecuta el laboratorio en tu máquina o pide una dirección HTTPS a quien administra este servidor. En una clase, el docente también puede concederte tokens. Si este servidor es tu máquina, ábrelo en `localhost`."
  unexpected: "El laboratorio no pudo mostrar esta página. Recárgala y, si vuelve a fallar, avisa a quien administra este servidor: los detalles están en su registro."
  key_withheld: "No se usa {names} de tu entorno: .env indica otra dirección. Para enviar allí una clave, ponla también en .env."
  tracing:
    no_keys: "--langfuse necesita LANGFUSE_PUBLIC_KEY y LANGFUSE_SECRET_KEY. Define las dos en el entorno o en .env."
    switched_off: "{setting}, en el entorno del laboratorio, desactiva las trazas, así que no se envía ninguna. Quítalo y arranca de nuevo el laboratorio."
    shared: "Otras personas pueden entrar en este servidor, así que --langfuse no envía nada a tu proyecto. Cada visitante puede escribir sus propias claves."
