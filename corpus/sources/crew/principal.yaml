- role: principal
  kind: {en: muster roll, es: alarde}
  date: 1531-08-10
  register: roll
  title: {en: "General muster of the crew on the mole of San Telmo", es: "Alarde general de la tripulación en el muelle de San Telmo"}
  summary:
    en: How many men were enrolled in the flagship Esperanza, and the volunteers whom the surgeon rejected.
    es: Cuántos hombres se alistaron en la capitana Esperanza, y los voluntarios que rechazó el cirujano.
  facts:
    - en: The flagship Esperanza had 68 men enrolled in her when the muster was closed.
      es: En la capitana Esperanza se alistaron 68 hombres hasta el cierre del alarde.
    - en: The surgeon Yáñez rejected 87 volunteers as unfit for the sea.
      es: El cirujano Yáñez rechazó a 87 voluntarios por inútiles para la mar.
  text:
    en: |
      On the mole of San Telmo, on the feast of Saint Lawrence, under an awning made from a condemned topsail, the captain-general Gaspar de Valdeolmos ordered all who have taken the King's money for this voyage to pass before him one at a time, and me, Tomás Illescas, notary of the fleet, to write them down. We began when the fish market opened and ended by lantern. The treasurer Fadrique Osorio sat at my left hand with a book of his own, and did not let me turn a leaf until he had turned his.

      So that no man should be counted twice, a fraud very usual at musters, two rows of empty casks were set from the customs house to the water stairs, making a lane with one way in and one way out. Each man gave his name, his father's name and his parish, took off his cap, showed both hands and walked ten paces. At the far end a boy dipped his thumb in red ochre. Even so a fellow from the salt pans came through a second time with a clean thumb and a borrowed beard of tow, and was known by his dog, which had followed him on both occasions.

      The people of the flagship were called first, the officers by their offices and the rest as they stood. {fact1} In that number I include the captain-general himself, the chaplain and my own person, since we shall eat and take up room like the others. The remainder were divided among the other four vessels according to their burden, not without complaint from Captain Salcedo, who says that he has been given all the shepherds. Here follow the marks of those who were not personally known to any master.

      {register}

      Behind a screen of matting sat Maese Yáñez, who has been examining all comers since Lent. He looks at the gums, thumps the chest, bids the man cough, and then has him lift a small anchor and name the colour of a rag held up on the far side of the basin. {fact2} The most part were ruptured or short of sight; some were old men who had blacked their hair with walnut juice; and one was a baker's daughter in her brother's clothes, who lifted the anchor better than the man before her and went away very angry.

      When all had passed, the royal standard was brought out of the church and the men knelt on the stones, which were so hot that many put their caps under their knees. They swore to obey the captain-general in harbour and at sea, to quit neither vessel nor boat without leave, and to report whatever they might hear spoken against the King's service. Those who have no Castilian swore through a comrade. I noticed that the oath, which takes as long as a Creed in our tongue, was put into one of the others in four words, but I was assured that nothing had been lost.

      The captain-general then spoke to them briefly and without ornament. He said that he would not tell them where they were going, because he did not wish it known in every tavern by nightfall; that it was far; and that whoever had a doubt should lay his advance on the table and go home, and no one would be allowed to jeer at him. There was a long quiet, in which we could hear the women behind the barrier calling to one or another to do it. Nobody came to the table.

      Two disputes were settled on the spot. A cooper was claimed by the masters of both the Santa Olalla and the Golondrina, having dined with each and promised each; he was given to the smaller vessel, as having the worse casks. And a tailor came forward with a writ for debt against a gunner, and was told that the man now belongs to the King from the crown of his head to his heels, but that the tailor might come along and keep him in sight if he could pass the surgeon. He withdrew the writ.

      It was cried that from tomorrow at the evening bell every man shall sleep aboard, and that whoever is found ashore after that hour will be fetched by the constable at his own expense. Each may bring a chest shared with two others, a mat and a cloak. No one may bring a pig, as several have asked. Of this muster I have made two copies, one to remain with the treasurer and one to go with me in a box lined with lead, and I have ruled a wide margin in mine for what may have to be written beside each name.
    es: |
      En el muelle de San Telmo, día de San Lorenzo, bajo un toldo hecho de una gavia desechada, mandó el capitán general Gaspar de Valdeolmos que pasasen ante él, uno por uno, cuantos han tomado dinero del Rey para este viaje, y que yo, Tomás Illescas, escribano de la armada, los asentase. Empezamos al abrirse la pescadería y acabamos con linterna. El tesorero Fadrique Osorio estuvo a mi izquierda con su propio libro, y no me dejaba volver hoja hasta haber vuelto él la suya.

      Para que nadie se contase dos veces, engaño muy usado en los alardes, se pusieron dos hileras de pipas vacías desde la aduana hasta la escala, formando una calle con una sola entrada y una sola salida. Cada cual decía su nombre, el de su padre y su parroquia, se quitaba el bonete, enseñaba las manos y andaba diez pasos. Al cabo, un muchacho le mojaba el pulgar en almagre. Con todo, uno de las salinas pasó por segunda vez con el dedo limpio y una barba de estopa, y fue conocido por su perro, que lo siguió en ambas ocasiones.

      Se llamó primero a la gente de la capitana, a los oficiales por sus oficios y a los demás según estaban. {fact1} En ese número incluyo al propio capitán general, al capellán y a mi persona, pues hemos de comer y ocupar sitio como los otros. El resto se repartió entre las otras cuatro naos conforme a su porte, no sin queja del capitán Salcedo, que dice que le han dado todos los pastores. Siguen las señas de aquellos a quienes ningún maestre conocía de trato.

      {register}

      Tras un cancel de esteras estaba Maese Yáñez, que desde la Cuaresma reconoce a cuantos llegan. Mira las encías, golpea el pecho, manda toser, y luego hace que el hombre levante un anclote y diga el color de un trapo que le muestran al otro lado de la dársena. {fact2} Los más eran quebrados o cortos de vista; algunos, viejos que se habían teñido con zumo de nuez; y una era hija de un panadero, vestida con la ropa de su hermano, que alzó el anclote mejor que el anterior y se marchó muy enojada.

      Cuando todos hubieron pasado se sacó de la iglesia el estandarte real, y la gente se arrodilló en las losas, tan calientes que muchos se pusieron el bonete bajo las rodillas. Juraron obedecer al capitán general en puerto y en mar, no apartarse de nao ni de batel sin licencia y declarar cuanto oyesen contra el servicio del Rey. Los que no saben castellano juraron por boca de un compañero. Advertí que el juramento, que en nuestra lengua dura un credo, se trasladó a una de las otras en cuatro palabras, pero me aseguraron que no se había perdido nada.

      Les habló después el capitán general, breve y sin adorno. Dijo que no les diría adónde iban, porque no quería que al anochecer se supiese en todas las tabernas; que era lejos; y que quien tuviese duda dejase el anticipo sobre la mesa y se fuese a su casa, sin que a nadie se consintiera hacerle burla. Hubo un largo silencio, en el que se oía a las mujeres, detrás de la valla, llamar a uno y a otro para que lo hiciesen. Ninguno se acercó a la mesa.

      Dos pleitos se fallaron allí mismo. A un tonelero lo reclamaban los maestres de la Santa Olalla y de la Golondrina, porque con los dos había comido y a los dos se había prometido; se dio a la nao menor, por tener peores pipas. Y un sastre se presentó con un mandamiento por deudas contra un lombardero, y se le dijo que el hombre es ya del Rey desde la coronilla hasta los talones, pero que podía embarcarse para no perderlo de vista, si pasaba ante el cirujano. Retiró el mandamiento.

      Se pregonó que desde mañana, al toque de oración, todos han de dormir a bordo, y que al que se halle en tierra pasada esa hora lo traerá el alguacil a su costa. Cada uno puede llevar un arca a medias con otros dos, una estera y un capote. Nadie puede llevar un puerco, como varios han pedido. De este alarde he sacado dos copias, una que queda con el tesorero y otra que irá conmigo en una caja forrada de plomo, y en la mía he rayado un margen ancho para lo que haya de escribirse junto a cada nombre.
- role: principal
  kind: {en: ordinance, es: ordenanza}
  date: 1531-07-28
  days: 45
  register: accounts
  title: {en: "The treasurer's ordinance on the wages of the crew", es: "Ordenanza del tesorero sobre los sueldos de la tripulación"}
  summary:
    en: The monthly wage of an able seaman, and the yearly salary of the chief pilot Urdaneja.
    es: El sueldo mensual de un marinero y el salario anual del piloto mayor Urdaneja.
  facts:
    - en: Osorio fixed the wage of an able seaman at 1,150 maravedís a month.
      es: Osorio fijó el sueldo de un marinero en 1.150 maravedís al mes.
    - en: The chief pilot Martín de Urdaneja was granted a salary of 42,000 maravedís a year.
      es: Al piloto mayor Martín de Urdaneja se le señaló un salario de 42.000 maravedís al año.
  text:
    en: |
      I, Fadrique Osorio, treasurer for His Majesty in this port, having been stopped in the street, at my door and once at the communion rail by persons wishing to know what they are to be paid, have resolved to set it down once for all and nail it to the door of the counting house. Whoever cannot read may have it read to him by the porter, who is forbidden to charge for the service. What is written here is what will be paid, and anything different that a recruiting master has promised over a jug is a matter between him and his confessor.

      First, as to the common people of the sea. He is to be held an able seaman who can steer, sound, reef and splice, and whom two others of that rating will own as their equal. {fact1} A grummet shall have two thirds of that, and a page one third. Gunners, caulkers and coopers shall have a seaman's pay and a quarter more, finding their own tools. The month is reckoned from the day on which the anchors are weighed, and not from the day on which a man first began telling his neighbours that he was going.

      Second, as to the officers. Masters and captains have their sums in their own patents, which I need not publish. But because it is murmured that the pilotage has been bought too dear, I declare that one openly. {fact2} To those who think it much for looking at the sun, I answer that another crown offered him more, that he showed me the letter, and that every cask and nail which I have paid for these sixteen months will be worth exactly what his reckoning is worth.

      Third, no coin will be carried for wages, there being nothing to buy on the ocean and much to gamble for. Each man shall have a leaf in the book, with his earnings on the right hand and on the left whatever he draws from the common chest or asks to have paid for him. Several have begun on the left hand already, before earning anything on the right, and I print their charges here as a lesson in how a month's labour may be spent in an afternoon.

      {register}

      Fourth, four months are given in advance, against a surety who lives in this town and has a roof that can be distrained. A married man must bring his wife to see the money counted. I have been called hard for this clause, but I have sat at this table through the fitting out of three fleets, and I know who comes to it in November with a child on each arm, asking whether it is true that there was an advance.

      Fifth, the pay of a man who dies runs to the sunset of that day and belongs to his heirs. The pay of a man who runs away is forfeit from the beginning. He who is maimed in the service shall draw his whole wage until the fleet comes in, and be put to such work as he can do sitting. If a vessel is lost, her people shall continue on the books provided that they laboured to save her, of which the notary is to take evidence while their clothes are still wet.

      Sixth, besides his wage each man may bring home free of freight as much spice as will go into his share of a chest, the lid being shut without anyone sitting on it. He may not sell this right before sailing, and I warn the moneylenders of the Calle Larga, who I know have been buying such rights at the price of a supper, that I shall not honour their papers. Nor may anyone pledge his pay at cards, or bequeath it to a person whom he met that same evening. Fines laid by the constable go to the brotherhood of seamen for its widows, and no part of them to the constable, because I have noticed that where an officer has a share in the fines the people grow wonderfully wicked. He who first sights the land that we seek shall have a silk doublet, when it is proved not to be a cloud.

      Last, the balance will be settled in this room after the cargo has been weighed and sold, and not before. I do not sail, and some have told me to my face that it is easy to make rules from a dry chair. It is so. But someone must be here when you come back who remembers what you were promised, and I intend to take good care of my health.
    es: |
      Yo, Fadrique Osorio, tesorero de Su Majestad en este puerto, habiendo sido detenido en la calle, a mi puerta y una vez en el comulgatorio por personas que desean saber cuánto han de cobrar, he resuelto ponerlo por escrito de una vez y clavarlo en la puerta de la contaduría. Al que no sepa leer se lo leerá el portero, a quien prohíbo cobrar por ello. Lo que aquí va escrito es lo que se pagará, y si otra cosa ha prometido algún maestre delante de un jarro, allá se entienda con su confesor.

      Primero, en cuanto a la gente común de mar. Se tendrá por marinero al que sepa gobernar, sondar, aferrar y ajustar un cabo, y a quien otros dos de esa plaza reconozcan por igual. {fact1} El grumete llevará dos tercios de ello, y el paje uno. Lombarderos, calafates y toneleros tendrán paga de marinero y un cuarto más, poniendo ellos la herramienta. El mes se cuenta desde el día en que se leven las anclas, y no desde aquel en que cada uno empezó a decir a sus vecinos que se iba.

      Segundo, en cuanto a los oficiales. Maestres y capitanes tienen sus sumas en sus propios títulos, que no hay por qué publicar. Mas porque se murmura que el pilotaje se ha comprado demasiado caro, esa la declaro abiertamente. {fact2} A quienes les parezca mucho por mirar el sol, respondo que otra corona le ofrecía más, que él me enseñó la carta, y que cada pipa y cada clavo que he pagado en estos dieciséis meses valdrán justamente lo que valga su cuenta.

      Tercero, no se embarcará moneda para sueldos, pues en el océano no hay nada que comprar y sí mucho que jugarse. Cada hombre tendrá su hoja en el libro, con lo ganado a la derecha y a la izquierda cuanto saque del arca común o pida que se pague por él. Varios han empezado ya por la izquierda sin haber ganado nada por la derecha, y pongo aquí sus cargos para que se aprenda cómo se gasta en una tarde el trabajo de un mes.

      {register}

      Cuarto, se dan cuatro meses por adelantado, con fiador que viva en esta villa y tenga techo que se le pueda embargar. El casado ha de traer a su mujer para que vea contar el dinero. Me han llamado duro por esta cláusula, pero he asistido en esta mesa al despacho de tres armadas y sé quién viene a ella por noviembre, con una criatura en cada brazo, a preguntar si es verdad que hubo anticipo.

      Quinto, la paga del que muera corre hasta la puesta de sol de aquel día y es de sus herederos. La del que huya se pierde desde el principio. El que quede lisiado en el servicio cobrará entero hasta que entre la armada, y se le pondrá en labor que pueda hacer sentado. Si se pierde una nao, su gente seguirá en los libros con tal que haya trabajado por salvarla, de lo cual tomará información el escribano mientras tengan todavía la ropa mojada.

      Sexto, además del sueldo podrá cada uno traer sin flete cuanta especia quepa en su parte de arca, cerrándose la tapa sin que nadie se siente encima. No podrá vender este derecho antes de la partida, y advierto a los logreros de la Calle Larga, que sé que andan comprándolos por el precio de una cena, que no he de pagar sus cédulas. Tampoco podrá nadie empeñar la paga a los naipes, ni mandarla en testamento a persona que haya conocido aquella misma noche. Las multas que ponga el alguacil serán de la cofradía de mareantes, para sus viudas, y ninguna parte de ellas del alguacil, porque tengo observado que donde el ministro lleva parte en las penas la gente se vuelve malísima. El que primero vea la tierra que buscamos tendrá un jubón de seda, cuando se pruebe que no era nube.

      Por último, el alcance se liquidará en esta sala después de pesada y vendida la carga, y no antes. Yo no me embarco, y algunos me han dicho a la cara que es fácil hacer ordenanzas desde una silla seca. Así es. Pero alguien ha de estar aquí cuando volváis que se acuerde de lo que se os prometió, y tengo intención de cuidar mucho de mi salud.
- role: principal
  kind: {en: letter, es: carta}
  date: 1531-07-05
  register: roll
  title: {en: "Valdeolmos to the Council on the foreigners in the crew", es: "Valdeolmos al Consejo sobre los extranjeros de la tripulación"}
  summary:
    en: The foreign sailors signed for the fleet, and the languages that the interpreter spoke.
    es: Los marineros extranjeros asentados en la armada y las lenguas que hablaba el intérprete.
  facts:
    - en: Valdeolmos signed 57 foreign sailors for the fleet, most of them Genoese and Greeks.
      es: Valdeolmos asentó en la armada a 57 marineros extranjeros, los más genoveses y griegos.
    - en: The interpreter Simón Malaq spoke 7 languages, learnt as a captive and a merchant's clerk.
      es: El intérprete Simón Malaq hablaba 7 lenguas, aprendidas de cautivo y de mozo de mercader.
  text:
    en: |
      Most powerful lords: I have your letter, in which you tell me that you hear I am filling His Majesty's vessels with strangers, and command me to say whether it is so and why. It is so. As to why, I sent a drummer and a crier through every port for thirty leagues on either hand of this one, and they came back with a cracked drum and a handful of men. The natives of this coast are excellent sailors, and for that very reason they ask where we are going and when we shall be home, and on getting no answer they go back to their sardines.

      I therefore took what the quays afforded. {fact1} The others are Flemings, who understand the guns, some Bretons, a few Sicilians, and an Irishman who was put ashore here drunk three years ago and has been waiting since for his vessel to come back for him. Every one has shown that he is a baptised Christian, or has found two persons to say so. None has been taken out of a prison, which is more than I can affirm of our own countrymen.

      Your lordships fear that they will make a faction. I have feared it longer, and have so divided them that no nation has the greater part of any watch or any boat. They are written in the books under Castilian names, because my notary spells by ear and the boatswains will not shout what they cannot pronounce; so that a man may be called after a town of ours which he has never seen. I enclose the marks of the last draft, natives and strangers together, and I invite whoever informed you to tell me from the list which are which.

      {register}

      You ask particularly about the man who is to be our tongue, of whom it has been written to you that he is a spy. He was born on a strait at the other end of the world, was carried off by pirates at ten years old, and has been sold four times, always westward. {fact2} I had him tried by a friar who was long in the East and by a dealer in drugs, separately, and both came out saying that he had corrected their grammar. He is now free, by a deed which I paid for, and he goes with us for wages like any other.

      I asked him why he wished to go, since he has a room here and a small business in mending scales. He said that he has been travelling towards the sunset all his life against his will, and that if the pilots are right about the shape of the earth, the shortest way to his mother's house is now to keep on. I do not think that a spy would have invented that. If he is one, he will have a long wait before he finds anyone to report to.

      As for the confusion of speech, which your lordships liken to Babel, I went yesterday to watch the main yard of the Trinidad Menor being swayed up. There were five nations on the fall, and it rose as evenly as the Host. They have among them a jargon of some two hundred words, belonging to no kingdom, in which one can haul, eat, borrow and insult, and I have not found that a voyage calls for much besides.

      You suggest also that they may carry the secret of the voyage to their own princes. My lords, they do not know it. They believe, according to the tavern in which they were engaged, that we are going for gold, for amber, or to fetch a bride for the King. If we come back, the secret will be smelt from the hills above the town before we have anchored, and no oath will keep it; and if we do not, it will be kept perfectly. Meanwhile I have had their letters home read by the chaplain, who reports that they ask after cows, complain of the bread, and in one case describe me as a tall, cheerful man, from which you may judge the quality of the intelligence that is going abroad.

      If it is nevertheless your pleasure that I dismiss them, I shall obey on the day that you send me as many Castilians who can steer. I beg only that it be decided quickly, for the season is passing and I am feeding them all. And if I may say where my own unease lies, it is not before the mast, among poor men who want their pay, but among certain gentlemen of very pure descent who have been given to me for captains. Our Lord keep your lordships.
    es: |
      Muy poderosos señores: Recibí su carta, en que me dicen haber sabido que lleno de extraños las naos de Su Majestad, y me mandan declarar si es así y por qué. Así es. En cuanto al porqué, envié un tambor y un pregonero por todos los puertos a treinta leguas de una y otra mano, y volvieron con el parche roto y un puñado de hombres. Los naturales de esta costa son excelentes marineros, y por eso mismo preguntan adónde vamos y cuándo estaremos de vuelta, y al no tener respuesta se tornan a sus sardinas.

      Tomé, pues, lo que daban los muelles. {fact1} Los otros son flamencos, que entienden de artillería, algunos bretones, unos pocos sicilianos y un irlandés a quien echaron aquí borracho hace tres años y que desde entonces espera que su barco vuelva por él. Todos han probado ser cristianos bautizados, o han hallado dos personas que lo digan. A ninguno se ha sacado de la cárcel, que es más de lo que puedo afirmar de nuestros paisanos.

      Temen vuestras señorías que hagan bando. Yo lo temo desde antes, y los he repartido de modo que ninguna nación sea mayoría en guardia ni en batel. Van en los libros con nombres castellanos, porque mi escribano escribe de oído y los contramaestres no gritan lo que no saben pronunciar; de suerte que alguno lleva el apellido de un pueblo nuestro que jamás ha visto. Incluyo las señas de la última leva, naturales y extraños juntos, y convido a quien les informó a que me diga por la lista cuáles son unos y cuáles otros.

      {register}

      Preguntan en particular por el que ha de ser nuestra lengua, de quien les han escrito que es espía. Nació en un estrecho del otro cabo del mundo, lo robaron unos corsarios a los diez años y ha sido vendido cuatro veces, siempre hacia poniente. {fact2} Lo hice examinar por un fraile que anduvo mucho en Oriente y por un droguero, cada uno aparte, y los dos salieron diciendo que les había corregido la gramática. Hoy es libre, por carta que yo pagué, y va con nosotros a sueldo como cualquiera.

      Le pregunté por qué quería ir, teniendo aquí aposento y un modesto oficio de componer balanzas. Dijo que lleva toda la vida caminando hacia el ocaso contra su voluntad, y que, si los pilotos aciertan en la figura de la tierra, el camino más corto a casa de su madre es ya seguir adelante. No creo que un espía hubiera inventado eso. Si lo es, mucho habrá de esperar hasta encontrar a quién dar aviso.

      En cuanto a la confusión de hablas, que vuestras señorías comparan con Babel, fui ayer a ver izar la verga mayor de la Trinidad Menor. Había cinco naciones en la driza, y subió tan pareja como la hostia. Tienen entre ellos una jerga de unas doscientas palabras, que no es de ningún reino, en la cual se puede halar, comer, pedir prestado e insultar, y no he visto que un viaje requiera mucho más.

      Apuntan también que podrían llevar a sus príncipes el secreto del viaje. Señores, no lo saben. Creen, según la taberna en que se concertaron, que vamos por oro, por ámbar o a buscarle novia al Rey. Si volvemos, el secreto se olerá desde los cerros de la villa antes de que demos fondo, y no habrá juramento que lo guarde; y si no volvemos, quedará guardado a la perfección. Entretanto he hecho que el capellán lea las cartas que mandan a sus casas, y me informa de que preguntan por las vacas, se quejan del pan, y en un caso me pintan como hombre alto y alegre, por donde podrán juzgar la calidad de los avisos que salen del reino.

      Si con todo son servidos de que los despida, obedeceré el día en que me envíen otros tantos castellanos que sepan gobernar. Solo suplico que se determine pronto, porque se pasa la estación y a todos les doy de comer. Y si puedo decir dónde está mi recelo, no es a proa, entre pobres que quieren su paga, sino entre ciertos caballeros de muy limpio linaje que me han dado por capitanes. Nuestro Señor guarde a vuestras señorías.
- role: principal
  kind: {en: report, es: relación}
  date: 1531-10-26
  days: 40
  register: duties
  title: {en: "The chaplain's report on the boys of the crew", es: "Relación del capellán sobre los muchachos de la tripulación"}
  summary:
    en: The pages who served in the fleet under the chaplain's care, and the age of the youngest aboard.
    es: Los pajes que servían en la armada al cuidado del capellán, y la edad del más joven a bordo.
  facts:
    - en: The fleet carried 19 pages, who served under the care of Fray Anselmo de Cuéllar.
      es: La armada llevaba 19 pajes, que servían al cuidado de Fray Anselmo de Cuéllar.
    - en: The youngest person aboard was the page Perico Sandín, who sailed at the age of 9.
      es: El más joven a bordo era el paje Perico Sandín, que embarcó a la edad de 9 años.
  text:
    en: |
      The long calm having made it possible to go from vessel to vessel in the skiff as one goes from house to house in a village, I have visited all the children of this fleet, as the brothers of the foundling hospital begged me to do, and I write what I found in case we should meet a sail that is going home. I had supposed that I came to sea to confess grown sinners. I find that the greater part of my day goes in cutting hair, looking into ears, and settling who had the dead flying fish first.

      Nobody could tell me at San Telmo how many they were, since some are in the books as servants and some as nephews, so I have counted them myself. {fact1} About half come from the hospital. The others were brought by fathers who sail with us, or by mothers who could not feed them and who stood on the mole explaining to anyone who would listen that it was a great opportunity. They sleep where they drop, commonly in the coils of the cable, and must be looked for before the anchor is let go.

      Their office is to sweep, to carry the dishes, to cry the hours and to watch the sandglass, which they turn with a little verse so that the helmsman may know that they are awake. It is a strange thing to lie in the dark in the middle of the ocean and reflect that the whole reckoning of the pilots, and therefore all our lives, hangs on whether a sleepy child has noticed the last grains fall. I have put each of them to follow a grown man and learn by carrying his tools; these are the men, and the work that the boys have seen done.

      {register}

      One I must mention by himself. {fact2} He was passed at the muster as twelve, standing on a cheese which a kind gunner had put behind the table. He lost a milk tooth off Isla Bermeja and asked me whether the mouse would be able to come so far. The captain-general, when I told him, was silent for some time, and then ordered that the boy should never be sent above the top nor set to any rope that might pull back; and in the morning there was a coin under the mat, about which I have not inquired.

      I keep school for an hour after dinner in the shade of the foresail. We have no paper to spare, so they form their letters on the deck with a wet finger, and in this heat the beginning of a word has dried before they reach the end. Five can now write their names. Certain bearded men have taken to mending things very slowly in that part of the vessel at that hour, and I see their lips moving; I take care to speak up and not to look at them.

      Not all is well. In the Garza I found a boy with the print of a rope's end on his back, for spilling a gentleman's sauce, and I have had words about it with Captain Salcedo, who heard me with perfect courtesy and did nothing. I have obtained an order that no page be beaten except by the boatswain, by daylight, and with me or the master present. Since it is now a trouble to arrange, it is seldom done.

      They have a commonwealth of their own, of which we are told very little. It has a coinage of fish scales, a law against weeping before dark, and a governor, who is the biggest boy in the Trinidad Menor and sends his decrees from vessel to vessel in the bottom of the bread basket. They believe that the line is a real rope, and that we have stopped because the keel is caught on it. I began to correct this, but the pilot, who was passing, said that he had heard worse explanations from bachelors of arts. Those who came from the hospital bear the life best, never having had a bed to themselves; it is the ones with mothers whom I find at night at the stern rail, looking the way we came.

      At dusk they sing the Salve, each company from its own deck, and the sound comes over the flat water a little late from the farther vessels, like an echo in a cloister. The hardest men aboard stop what they are doing. Tell the brothers that the children have their shirts still, that they say their prayers when reminded, and that the one who used to bite has given it up.
    es: |
      Como la larga calma ha permitido ir de nao en nao con el esquife igual que se va de casa en casa en una aldea, he visitado a todos los niños de esta armada, según me rogaron los hermanos del hospital de expósitos, y escribo lo que hallé por si topamos vela que vaya a nuestra tierra. Pensaba yo que venía a la mar a confesar pecadores hechos. Hallo que lo más del día se me va en cortar pelo, mirar orejas y sentenciar quién vio primero el pez volador muerto.

      Nadie supo decirme en San Telmo cuántos eran, porque unos van en los libros como criados y otros como sobrinos, y así los he contado yo. {fact1} Cerca de la mitad vienen del hospital. A los otros los trajeron padres que navegan con nosotros, o madres que no podían mantenerlos y que se quedaron en el muelle explicando a quien quisiera oírlas que era una gran ocasión. Duermen donde caen, de ordinario en las adujas del cable, y hay que buscarlos antes de dar fondo.

      Su oficio es barrer, llevar los platos, cantar las horas y velar la ampolleta, que vuelven con una coplilla para que el timonel sepa que están despiertos. Es cosa extraña yacer a oscuras en mitad del océano y considerar que toda la cuenta de los pilotos, y con ella nuestras vidas, pende de que un niño con sueño haya visto caer los últimos granos. He puesto a cada uno tras un hombre hecho, para que aprenda llevándole la herramienta; estos son los hombres, y las faenas que los muchachos han visto hacer.

      {register}

      De uno he de hablar aparte. {fact2} Pasó en el alarde por de doce, subido en un queso que un lombardero piadoso había puesto detrás de la mesa. Se le cayó un diente de leche frente a Isla Bermeja y me preguntó si el ratón podría venir tan lejos. El capitán general, cuando se lo conté, calló un buen rato, y luego mandó que nunca se le hiciese subir más arriba de la gavia ni se le pusiese a cabo que pudiera tirar de él; y por la mañana había una moneda bajo la estera, sobre la cual no he hecho pesquisa.

      Tengo escuela una hora después de comer, a la sombra del trinquete. No sobra papel, de modo que trazan las letras en la cubierta con el dedo mojado, y con este calor se ha secado el principio de la palabra antes de que lleguen al fin. Cinco saben ya poner su nombre. Ciertos hombres barbados han dado en remendar cosas muy despacio en aquella parte y a aquella hora, y les veo mover los labios; yo procuro alzar la voz y no mirarlos.

      No todo va bien. En la Garza hallé a un niño con la señal de un rebenque en la espalda, por derramar la salsa de un caballero, y he tenido palabras sobre ello con el capitán Salcedo, que me oyó con perfecta cortesía y no hizo nada. He conseguido orden de que a ningún paje le pegue sino el contramaestre, de día y estando presentes el maestre o yo. Como ahora cuesta trabajo concertarlo, pocas veces se hace.

      Tienen su propia república, de la que se nos cuenta muy poco. Hay en ella moneda de escamas, una ley contra llorar antes de que anochezca y un gobernador, que es el muchacho más grande de la Trinidad Menor y despacha sus decretos de nao en nao en el fondo de la cesta del pan. Creen que la línea es una soga de verdad, y que estamos parados porque se ha enredado en ella la quilla. Empecé a corregirlos, pero el piloto, que pasaba, dijo que peores explicaciones había oído a bachilleres en artes. Los del hospital llevan mejor esta vida, porque nunca tuvieron cama para ellos solos; es a los que tienen madre a quienes hallo de noche en la borda de popa, mirando por donde vinimos.

      Al anochecer cantan la Salve, cada cuadrilla desde su cubierta, y el son llega por el agua llana con algún retraso desde las naos más apartadas, como eco en un claustro. Los hombres más duros dejan lo que están haciendo. Digan a los hermanos que los niños conservan sus camisas, que rezan cuando se les recuerda y que el que mordía lo ha dejado.
- role: principal
  kind: {en: report, es: parte}
  date: 1531-12-27
  days: 28
  register: faults
  title: {en: "The constable's report on desertions from the crew", es: "Parte del alguacil sobre las deserciones de la tripulación"}
  summary:
    en: The sailors who deserted at Bahía de los Loros, and the reward in hatchets offered for their capture.
    es: Los marineros que desertaron en Bahía de los Loros y la recompensa en hachas ofrecida por su captura.
  facts:
    - en: During the stay at Bahía de los Loros, 8 sailors deserted and were never found.
      es: Durante la estancia en Bahía de los Loros desertaron 8 marineros, que nunca fueron hallados.
    - en: Valdeolmos offered the villagers a reward of 35 hatchets for the capture of the runaways.
      es: Valdeolmos ofreció a los aldeanos una recompensa de 35 hachas por la captura de los huidos.
  text:
    en: |
      Gil de Baracaldo, constable of the fleet, to the captain-general, with the anchors already short. Your worship asked me for the number and for no excuses. I shall give the number, but I have been four days in that forest and have earned the right to a few excuses as well. I said when we came in here that a month was too long. A sailor can bear any amount of misery, but he should not be shown a place where fruit falls on him while he sleeps and nobody has ever heard of a pump.

      The slackness began in the first week. Men sent for water came back at sunset with flowers in their hats and the casks empty. Men who had never been in my book came into it twice in a day, for things which they would have been ashamed of at sea, and I was so busy with these trifles that I did not see what lay under them. I copy the leaf so that your worship may judge what kind of month I have had. Those who meant to run are not in it: they behaved beautifully.

      {register}

      They went on Christmas Eve, or rather they began going some days before, a shirt and a knife at a time, which they hid in a hollow tree by the washing place. When the rest of us were at the midnight Mass on the beach, with every face turned to the candles, they stepped backward out of the last row. {fact1} Three were from the Garza, two from the Santa Olalla, and one from each of the others. They took no boat and stole nothing but a small grindstone. One of them folded his blanket and put on top of it the sum that he owed the barber.

      I had already been up the river once on a false alarm, and I went again at daybreak with a dozen crossbows. We followed their track as far as a swamp, where the parrots set up such a noise over our heads that a deaf man would have had an hour's warning. Some of these birds have been about the camp and have picked up our speech. Twice we charged a thicket from which someone was calling for more wine, and I do not wish to speak of it further.

      Then the goods were laid out on a sail before the long house, by your worship's order. {fact2} The elders tried every edge on their thumbs and were very much pleased. They promised to search, and they did go off in all directions with great shouting. But I observed a new hut at the end of the village that I was not invited into, and a woman sharpening a knife in a manner which she never learnt in this country. The iron has been carried aboard again, unearned.

      I have questioned their messmates, who knew nothing, saw nothing, and have already shared out their sleeping places. One did tell me that the eldest of the runaways had been talking with the pilot's boy about how cold it grows towards the south, and had asked how far down the land goes, and on hearing that nobody knows, had said that this was what he thought. Their wages are forfeit under the treasurer's ordinance and the notary has drawn a line through them.

      The loss is worse than the number, for it is never the useless who go. We are the poorer by our best sailmaker's mate, by a man who could dive under the keel and come up on the other side with a report, and by the only one in the Garza who knew how to splice a cable. The masters have been quarrelling since breakfast about who shall give up hands to whom, each offering the others those whom he has been trying to lose since August. Fray Anselmo asked leave to put a letter in the hollow tree, promising pardon to any who should be on the beach by the morning tide. I went to look before we embarked. The letter was gone, and in its place were a pineapple and a string of small fish, still wet.

      I recommend that in any other pleasant harbour we lie well out, that the boats be chained at night, and that no man go ashore with more than one shirt on. As we were shoving off this morning I saw a smoke on the hill behind the point, and some figures standing by it, lighter in colour than the rest. One of them raised his arm. The oarsmen were all looking at it, so I did not, and told them to mind their stroke.
    es: |
      Gil de Baracaldo, alguacil de la armada, al capitán general, con las anclas ya a pique. Me pidió vuestra merced el número y ninguna disculpa. El número lo daré, pero he pasado cuatro días en ese monte y tengo ganado el derecho a unas pocas disculpas. Ya dije al entrar aquí que un mes era demasiado. El marinero aguanta cuanta miseria se le eche, pero no se le debe enseñar un lugar donde la fruta le cae encima mientras duerme y nadie ha oído hablar de una bomba.

      La flojedad empezó la primera semana. Los que iban por agua volvían a puesta de sol con flores en el sombrero y las pipas vacías. Hombres que nunca habían entrado en mi libro entraban dos veces en un día, por cosas de que en la mar se habrían avergonzado, y anduve tan ocupado con estas menudencias que no vi lo que había debajo. Copio la hoja para que juzgue vuestra merced qué mes he tenido. Los que pensaban huir no están en ella: se portaron de maravilla.

      {register}

      Se fueron en Nochebuena, o por mejor decir empezaron a irse días antes, camisa a camisa y cuchillo a cuchillo, que escondían en un árbol hueco junto al lavadero. Estando los demás en la misa del gallo, en la playa, con todas las caras vueltas a las candelas, dieron un paso atrás desde la última fila. {fact1} Tres eran de la Garza, dos de la Santa Olalla y uno de cada una de las otras. No se llevaron batel ni hurtaron más que una muela pequeña de afilar. Uno dobló su manta y puso encima lo que debía al barbero.

      Ya había subido yo una vez el río por un falso aviso, y volví al amanecer con una docena de ballestas. Seguimos el rastro hasta una ciénaga, donde los loros armaron tal estruendo sobre nuestras cabezas que un sordo habría tenido una hora de ventaja. Algunos de estos pájaros han andado por el real y han tomado nuestra habla. Dos veces acometimos una espesura desde la que alguien pedía más vino, y no deseo tratar más de ello.

      Luego se tendió el género sobre una vela delante de la casa grande, por orden de vuestra merced. {fact2} Los ancianos probaron cada filo en el pulgar y quedaron muy contentos. Prometieron buscar, y en efecto salieron por todas partes con gran vocerío. Pero yo reparé en una choza nueva al cabo de la aldea, a la que no me convidaron, y en una mujer que afilaba un cuchillo de un modo que no aprendió en esta tierra. El hierro ha vuelto a bordo sin que nadie lo ganase.

      He interrogado a sus camaradas, que nada sabían, nada vieron y ya se han repartido sus sitios de dormir. Uno sí me dijo que el más viejo de los huidos había estado hablando con el mozo del piloto del frío que hace hacia el sur, y que preguntó hasta dónde baja la tierra, y al oír que nadie lo sabe dijo que eso se figuraba. Sus sueldos quedan perdidos según la ordenanza del tesorero, y el escribano les ha pasado una raya.

      La pérdida es mayor que el número, porque nunca son los inútiles los que se van. Nos quedamos sin el mejor ayudante de velero, sin uno que sabía pasar buceando bajo la quilla y salir por la otra banda con el informe, y sin el único de la Garza que sabía ajustar un cable. Los maestres riñen desde el almuerzo sobre quién ha de ceder gente a quién, y cada uno ofrece a los otros aquellos de que procura librarse desde agosto. Fray Anselmo pidió licencia para dejar en el árbol hueco una carta que prometía perdón a cuantos estuviesen en la playa con la marea de la mañana. Fui a mirar antes de embarcarnos. La carta no estaba, y en su lugar había una piña y una sarta de pececillos, todavía mojados.

      Aconsejo que en cualquier otro puerto ameno surjamos bien afuera, que los bateles se encadenen de noche y que nadie baje a tierra con más de una camisa puesta. Al desatracar esta mañana vi un humo en el cerro, detrás de la punta, y junto a él unas figuras de color más claro que las demás. Una levantó el brazo. Todos los remeros la miraban, de modo que yo no la miré, y les dije que atendiesen a la boga.
- role: principal
  kind: {en: notarial act, es: acta notarial}
  date: 1533-06-26
  days: 50
  register: duties
  title: {en: "Act of the reordering of the crew at Tamarán", es: "Acta del nuevo reparto de la tripulación en Tamarán"}
  summary:
    en: The votes by which the men elected Urdaneja commander, and the islanders hired as sailors for the way home.
    es: Los votos con que la gente eligió jefe a Urdaneja, y los isleños contratados como marineros para la vuelta.
  facts:
    - en: The men elected Martín de Urdaneja their commander with 83 votes, cast in beans.
      es: La gente eligió por jefe a Martín de Urdaneja con 83 votos, dados con habas.
    - en: At Tamarán the fleet hired 14 islanders as sailors to fill the empty places.
      es: En Tamarán fueron contratados 14 isleños como marineros para cubrir las plazas vacías.
  text:
    en: |
      In the roadstead of Tamarán, the fleet being laden and waiting for the wind, I, Tomás Illescas, was required to put into one instrument everything that has been done about the government and distribution of the people since the death of the captain-general, whom God pardon, so that nobody at home may say that it was done in a corner. Part of it I noted at the time on loose sheets, which the ants have since been through. What the ants have spared agrees with my memory.

      On the day after the burial it was found that the royal instruction named as successor a person who was no longer living. Captain Beltrán de Ocaña had the best claim by rank, and said before everyone that he could fight a vessel but could not find one island from another, and that he would sooner be second and arrive. It was agreed to ask the whole company, down to the grummets, those who could not stand being visited in their huts. A jar was carried round under a cloth. {fact1} He had not voted, and was found on the beach, taking the sun.

      He accepted on condition that no one should call him lordship and that he should keep his own instruments. His first act was to have the roll called, and to forbid me to skip the names of those who would not answer, so that it took as long as it did at San Telmo and was a great deal quieter. When the Santa Olalla was burnt in May her people were divided by lot among the three vessels that remain, brothers and sworn comrades being allowed to draw one straw between them.

      Since then all distinction of ratings has been laid aside in the matter of work. Gunners go aloft, the captains' servants pump, and I myself have been shown which rope is mine. The commander had the tasks of these last weeks written down, to learn what each man is still good for, and ordered a portion of the list to be sewn into this act.

      {register}

      It appeared from this trial that there were not hands enough to get up a main yard and tend the helm at once in all three vessels. Application was therefore made to Datu Ranggi, who answered that he would neither command his subjects to go nor hinder them. {fact2} They are fishermen and pearl divers, all young. Simón Malaq explained the articles to them twice, including the cold, for which their language has no word; he had them hold their hands in a spring on the mountain, and told them that it would be like that all over.

      They are to have the pay of grummets until the first cape and of seamen afterwards. They shall not be given pork, nor be pressed in the matter of their belief, though the chaplain may converse with them. They are free men, and it is written here in large letters that they are not to be sold, pledged or presented to any person on our arrival, and that they shall be sent back by the first fleet. Each made his mark, and their mothers were given a length of red cloth and a copy which they cannot read.

      The vacant offices were filled as follows. A grummet who came out unable to tie his own shoes is made boatswain's mate of the Garza, there being nobody alive in her who knows her gear better. The elder pages are rated grummets, and their voices having broken, the hours will be cried by whoever has breath. Some men petitioned to remain on the island, alleging that they are married here; the commander heard each apart, and answered that he would not carry anyone home in chains, but that they should first go and look at their messmates trying to turn the capstan without them. They went and looked. All have withdrawn their petitions, though one has not spoken since.

      The commander ordered the jar and the beans to be kept in my chest, in case the Council should wish to count them; but the beans have since been eaten.

      The watches are reduced from three to two. Every vessel shall have at least two persons who can take an altitude, and the commander will teach it each noon to whoever comes, saying that he has seen what happens when a thing is known to one man only. All this was read at the foot of the mainmast and approved by a show of hands. Witnesses, Beltrán de Ocaña, Diego Pardo and Juan de Lezama.
    es: |
      En el surgidero de Tamarán, estando la armada cargada y a la espera del viento, fui requerido yo, Tomás Illescas, para poner en un solo instrumento cuanto se ha hecho sobre el gobierno y reparto de la gente desde la muerte del capitán general, que Dios perdone, a fin de que nadie diga en nuestra tierra que se hizo a escondidas. Parte lo anoté en su día en pliegos sueltos, por los que después han pasado las hormigas. Lo que ellas han respetado concuerda con mi memoria.

      Al otro día del entierro se halló que la instrucción real nombraba sucesor a persona que ya no vivía. El capitán Beltrán de Ocaña tenía el mejor derecho por su grado, y dijo delante de todos que él sabía pelear una nao pero no distinguir una isla de otra, y que más quería ser segundo y llegar. Se acordó preguntar a toda la compañía, hasta los grumetes, visitando en sus chozas a los que no se tenían en pie. Se pasó una orza cubierta con un paño. {fact1} Él no había votado, y lo encontraron en la playa tomando la altura.

      Aceptó a condición de que nadie lo tratase de señoría y de conservar sus instrumentos. Lo primero que hizo fue mandar pasar lista y prohibirme saltar los nombres de los que no habían de responder, con lo que duró tanto como en San Telmo y fue mucho más callada. Cuando en mayo se quemó la Santa Olalla, su gente se repartió por suertes entre las tres naos que quedan, permitiéndose a hermanos y camaradas jurados sacar una sola paja entre los dos.

      Desde entonces se ha dejado toda distinción de plazas en lo tocante al trabajo. Los lombarderos suben a las vergas, los criados de los capitanes dan a la bomba, y a mí mismo me han enseñado cuál es mi cabo. El jefe hizo escribir las faenas de estas últimas semanas, por saber para qué vale todavía cada uno, y mandó coser a esta acta un trozo de la lista.

      {register}

      De esta prueba resultó que no había brazos para izar la verga mayor y atender al timón a un tiempo en las tres naos. Se acudió, pues, a Datu Ranggi, quien respondió que ni mandaría ir a sus vasallos ni se lo estorbaría. {fact2} Son pescadores y buzos de perlas, todos mozos. Simón Malaq les declaró dos veces los capítulos, incluido el frío, para el que su lengua no tiene palabra; les hizo meter las manos en una fuente de la sierra y les dijo que sería así por todo el cuerpo.

      Tendrán paga de grumetes hasta el primer cabo y de marineros en adelante. No se les dará tocino ni se les apremiará en su creencia, aunque el capellán podrá conversar con ellos. Son hombres libres, y aquí se escribe con letra grande que no han de ser vendidos, empeñados ni regalados a persona alguna a nuestra llegada, y que se les devolverá en la primera armada. Cada uno hizo su señal, y a sus madres se dio una pieza de paño colorado y un traslado que no pueden leer.

      Los oficios vacantes se proveyeron así. Un grumete que salió de casa sin saber atarse los zapatos queda por guardián de la Garza, por no haber en ella persona viva que conozca mejor su aparejo. Los pajes mayores pasan a grumetes y, como han mudado la voz, cantará las horas quien tenga aliento. Algunos pidieron quedarse en la isla, alegando que están casados aquí; el jefe oyó a cada uno aparte, y respondió que a nadie pensaba llevar encadenado, pero que fuesen primero a ver a sus camaradas intentando virar el cabrestante sin ellos. Fueron y lo vieron. Todos han retirado la petición, aunque uno no ha vuelto a hablar desde entonces.

      Mandó el jefe que la orza y las habas se guardasen en mi arca, por si el Consejo quisiera contarlas; pero las habas se las han comido después.

      Las guardias se reducen de tres a dos. Cada nao llevará al menos dos personas que sepan tomar la altura, y el jefe lo enseñará cada mediodía a quien acuda, pues dice que ya ha visto lo que pasa cuando una cosa la sabe un hombre solo. Todo ello se leyó al pie del palo mayor y se aprobó a mano alzada. Testigos, Beltrán de Ocaña, Diego Pardo y Juan de Lezama.
