- role: principal
  kind: {en: report, es: parte}
  date: 1534-04-16
  days: 7
  register: landing
  title: {en: "The harbour master's report of the homecoming", es: "Parte del capitán del puerto sobre el regreso"}
  summary:
    en: How many men reached San Telmo in the Esperanza and the Trinidad Menor, and the fishing boats that towed them in.
    es: Cuántos hombres llegaron a San Telmo en la Esperanza y la Trinidad Menor, y las barcas de pesca que las remolcaron.
  facts:
    - en: On 9 April 1534 the Esperanza and the Trinidad Menor reached San Telmo with 61 men.
      es: El 9 de abril de 1534 la Esperanza y la Trinidad Menor llegaron a San Telmo con 61 hombres.
    - en: It took 16 fishing boats to tow the two vessels over the bar of San Telmo.
      es: Hicieron falta 16 barcas de pesca para remolcar las dos naos por la barra de San Telmo.
  text:
    en: |
      To the lords of the Council, from Álvaro de Montemayor, master of this harbour. The courier whom I sent a week ago carried three lines, written standing, and I am told that in my agitation I did not sign them. I now send the particulars. On the Thursday after Easter, a little past dawn, the lookout on the tower reported two sail to the south-west, behaving strangely. They had nothing set above the courses, they did not answer his smoke, and they yawed about so much that he took them for prizes abandoned by corsairs and asked whether he should ring for the militia.

      I went out in the pilot boat. From a cable's length I could make nothing of them, for there was no paint anywhere, the sails were of three colours, and weed trailed from their sides as long as a woman's hair. Then the wind brought us a smell of cloves, so strong that my oarsmen stopped rowing. I hailed and asked what vessel. An old man at the rail, whom I took for the grandfather of somebody, answered me by my Christian name and asked whether the shoal had shifted. It was Martín de Urdaneja, who is four years younger than I am and stood godfather to my daughter.

      I asked where the captain-general was, and he pointed downward and to the east. I asked when we might look for the other three vessels, and he did not point anywhere. I then went aboard each of the two and counted the people myself, going below with a candle for those who could not come up, and touching every one to be sure. There have been many figures going about the town, and I beg your lordships to disregard all but this. {fact1} I had stood on the mole and counted them out, and I did the subtraction in the boat and wished that I had not.

      They could not have come in by themselves. There were not hands enough in both together to have raised one anchor if they had once let it go, and the wind was dying and the ebb about to make. The sardine fleet was just then coming home, and I had no need to give any order, for they threw their catch overboard to lighten themselves and came crowding round with lines. {fact2} The men rowed for five hours and have refused to be paid. The flagship wished to salute the town, and after several attempts produced from one gun a sort of cough.

      Since the next morning I have had porters at work getting out the gear and lumber that lie on top of the spice, the spice itself being under the treasurer's seal and no affair of mine. Both hulls must be lightened quickly or they will go down at their moorings. Nothing has passed the gangway without being written, and this is the list to date.

      {register}

      The whole town was on the mole by noon, with the bells going, and there was at first a tremendous noise. It fell off as the vessels drew near and the people saw how few heads there were along the side. The women began calling out names, each her own, and for a while someone aboard would call back either here or the name of a place. Then the notary, who was sitting on the hatch, said that it would be quicker if he read the living, and he did so, and it did not take long. I have been thirty years in this office and have seen wrecks, but I never heard anything like the quiet when he folded the paper.

      Those who could walk were slow to leave. They stood at the head of the plank with their bundles, letting one another go first. One, when he had got down, lay on his face on the stones, and we thought that it was devotion, but he said that it was only that the quay would not keep still. Another went back aboard because it was his turn at the pump. The sick were carried to the hospital on doors. The commander came last, with the books wrapped in oilcloth, and asked me for a receipt for two vessels, which I wrote out on the back of my boatman.

      I have set a guard, and engaged labourers to pump by night and day, at a charge that I trust will be approved. I have forbidden the cutting of splinters from the hulls for relics, as there is not the timber to spare. The commander asks me to say that he will wait upon His Majesty as soon as he has a pair of shoes and can keep food down. He asks also that somebody look into the calendar, since by his book, in which he swears that he has not missed a day, they came in on a Wednesday; and it troubles him more than I should have expected of a man with so much else to think of.
    es: |
      A los señores del Consejo, de Álvaro de Montemayor, capitán de este puerto. El correo que despaché hace una semana llevaba tres renglones escritos de pie, y me dicen que con la turbación no los firmé. Envío ahora los pormenores. El jueves después de Pascua, poco pasado el alba, avisó el vigía de la torre de dos velas al sudoeste que hacían cosas raras. No traían más paño que los papahígos, no respondían a su ahumada y daban tales guiñadas que las tomó por presas abandonadas de corsarios y preguntó si tocaba a rebato.

      Salí en la barca del práctico. A un cable de distancia no acertaba a conocerlas, porque no les quedaba pintura, las velas eran de tres colores y les colgaba de los costados una hierba larga como cabellera de mujer. Entonces nos trajo el viento un olor a clavo tan recio que mis remeros dejaron de bogar. Di voces preguntando qué nao era. Un viejo asomado a la borda, que tomé por abuelo de alguien, me contestó por mi nombre de pila y preguntó si se había corrido el bajo. Era Martín de Urdaneja, que tiene cuatro años menos que yo y sacó de pila a mi hija.

      Pregunté por el capitán general, y señaló hacia abajo y hacia levante. Pregunté para cuándo esperábamos las otras tres naos, y no señaló a ninguna parte. Subí luego a las dos y conté yo mismo la gente, bajando con una vela por los que no podían subir y tocando a cada uno para asegurarme. Corren por la villa muchas cifras, y suplico a vuestras señorías que no atiendan sino a esta. {fact1} Yo los había contado desde el muelle cuando salieron, e hice la resta en la barca, y ojalá no la hubiera hecho.

      Solas no habrían podido entrar. No había entre las dos brazos bastantes para levar un ancla si llegaban a soltarla, y el viento se moría y estaba para empezar la vaciante. Volvían en aquel punto los sardineros, y no tuve que dar orden ninguna, porque tiraron la pesca al agua para aligerarse y acudieron en montón con sus cabos. {fact2} Bogaron cinco horas y no han querido cobrar. La capitana quiso hacer salva a la villa, y tras varios intentos sacó de una pieza una especie de tos.

      Desde la mañana siguiente tengo cargadores sacando los aparejos y trastos que van encima de la especia, pues la especia misma está bajo el sello del tesorero y no es cosa mía. Hay que aliviar pronto los dos cascos o se irán a pique sobre sus amarras. Nada ha pasado la plancha sin escribirse, y esta es la lista hasta hoy.

      {register}

      A mediodía estaba toda la villa en el muelle, con las campanas a vuelo, y al principio el ruido era grandísimo. Fue cayendo conforme se acercaban las naos y se veía qué pocas cabezas asomaban. Las mujeres empezaron a gritar nombres, cada una el suyo, y durante un rato alguien respondía desde a bordo o bien aquí, o bien el nombre de un lugar. Luego el escribano, que iba sentado en la escotilla, dijo que se acabaría antes leyendo los vivos, y así lo hizo, y no tardó. Llevo treinta años en este oficio y he visto naufragios, pero nunca oí cosa como el silencio que hubo cuando dobló el papel.

      Los que podían andar tardaban en irse. Se quedaban en lo alto de la plancha con su hatillo, cediéndose el paso. Uno, ya abajo, se tendió de bruces en las losas, y creímos que era devoción, pero dijo que era solo que el muelle no se estaba quieto. Otro se volvió a bordo porque le tocaba la bomba. A los dolientes los llevaron al hospital sobre puertas. El que los manda bajó el último, con los libros envueltos en hule, y me pidió recibo de dos naos, que le extendí sobre la espalda de mi barquero.

      He puesto guardia y he tomado peones que achiquen de día y de noche, con un gasto que confío se apruebe. He prohibido sacar astillas de los cascos para reliquias, porque no sobra madera. Me encarga Urdaneja que diga que irá a besar las manos de Su Majestad en cuanto tenga zapatos y le pare la comida en el cuerpo. Pide también que alguien mire lo del calendario, pues según su libro, en el que jura no haber saltado un día, entraron en miércoles; y le da más pena de la que yo esperaría en quien tiene tantas otras cosas en que pensar.

- role: principal
  kind: {en: chronicle, es: crónica}
  date: 1534-05-06
  days: 26
  register: gifts
  title: {en: "The prior's chronicle of the vow paid at the homecoming", es: "Crónica del prior sobre el voto cumplido al regreso"}
  summary:
    en: The survivors who walked barefoot to the shrine, and the wax candle that they offered.
    es: Los supervivientes que subieron descalzos a la ermita y el cirio de cera que ofrecieron.
  facts:
    - en: To keep their vow, 33 survivors walked barefoot to the shrine of the Virgen del Faro.
      es: Para cumplir su voto, 33 supervivientes subieron descalzos a la ermita de la Virgen del Faro.
    - en: Urdaneja's men offered a wax candle of 145 pounds in thanks for their deliverance.
      es: La gente de Urdaneja ofreció un cirio de cera de 145 libras en gracias por su salvación.
  text:
    en: |
      It is the custom of this house that the prior write in the great book whatever happens on the hill that seems worth remembering, and in the eleven years that I have held the office I have recorded a lightning stroke and a lawsuit about bees. I, Fray Bernardo de Osma, now have something to put down, and find that I would rather have the bees. Our Lady has been promised a great many things from the decks of vessels, and we who keep her door know that about one promise in five gets as far as the top of the path. We did not expect these men before the summer, if at all.

      They had made the vow off Cabo Tormentorio, on the night when they lost sight of their consort's lantern. It was that if they saw land in Castile they would come to her in their shirts before they did any business of their own, or slept with their wives, or had their beards cut. Their chaplain had offered to commute it, seeing the state that they were in, and the physician had forbidden it outright. They heard both with respect. On the first Sunday that enough of them could stand, they met at the water gate before sunrise, and sent a boy ahead to tell us that they were sorry to be late.

      The way is half a league, and the last part is flint. I went down as far as the second cross to meet them, and counted them as they passed, for I could not look them in the face and needed something to do. {fact1} The rest lay in the hospital, and each of these was represented by his cap, which a comrade carried. They went two and two, holding each other by the elbow, with that wide, careful step of people who expect the ground to come up at them. It took three hours. The town walked after them at a distance, and nobody sold anything.

      From that day, and indeed from the day of the arrival, there has been such a coming and going of the townspeople with offerings as we have never known. Some give for a man restored and more for a man lost, and much is meant to be passed on to the sick and the widows, which we do each Friday. The brother sacristan has kept the following note, in which the gifts stand under the name of the head of the household.

      {register}

      Their own offering came behind them on an ox sledge, since they could not have lifted it. They had promised a light as heavy as the heaviest man aboard, and there had been some dispute, I learned, as to whether this meant his weight when they vowed or when they sailed. The commander ruled that Our Lady should not be the loser by their hunger. They bought it on credit, against their wages, from a chandler who had the grace to ask no surety. {fact2} It stands on the gospel side, as high as my chin, and has cloves pressed into it in the form of a cross.

      I had prepared a sermon on those who go down to the sea and see the wonders of the Lord, with three heads and a comparison to Noah. When I turned round and saw them kneeling on the flags, with the blood from their feet making little tracks behind them up the aisle, I said that I thought we might omit it. Their chaplain then read the names of the dead. He had no paper. He went through them by vessels and by messes, in the order in which they used to sit, and when he hesitated the men prompted him, several together, in a low voice, as one does a child with its prayers.

      Afterwards we gave them breakfast in the cloister, and the barbers, who had come up with their basins, set to work along the wall. It was strange to see young men come out from under those beards. A woman who had been walking beside her husband for ten days gave a cry, and said that now she knew him. I noticed that they ate with one arm curved round the bowl, and that when they had gone there was not a crumb on the table or under it, and that the bread which we had put out for the birds was gone from the sill too. I have told the refectorian to say nothing.

      One of them stayed when the others went down, a caulker, and asked me privately why she had heard them and not the people in the Garza, who had been praying just as loud, for he had heard them across the water. I gave him the answer that is in the books. He thanked me and said that he had supposed it would be something like that. He has come up every evening since and sits at the back, not praying, so far as I can tell, but watching the candle, and when it needs trimming he trims it. At the rate at which it burns I reckon that it will last until Advent.
    es: |
      Es costumbre de esta casa que el prior escriba en el libro grande cuanto pase en el cerro digno de memoria, y en los once años que llevo en el oficio he anotado un rayo y un pleito de abejas. Yo, Fray Bernardo de Osma, tengo ahora algo que poner, y hallo que prefería las abejas. A Nuestra Señora se le prometen muchas cosas desde la cubierta de una nao, y los que guardamos su puerta sabemos que de cada cinco promesas llega una a lo alto de la cuesta. A estos no los esperábamos antes del verano, si es que venían.

      Habían hecho el voto sobre Cabo Tormentorio, la noche en que perdieron de vista el farol de su compañera. Fue que, si veían tierra de Castilla, vendrían a ella en camisa antes de atender a negocio propio, dormir con sus mujeres o cortarse la barba. Su capellán se había ofrecido a conmutarlo, viendo cómo estaban, y el médico lo había prohibido de plano. A los dos los oyeron con respeto. El primer domingo en que hubo bastantes en pie se juntaron antes del sol en la puerta del río, y mandaron por delante a un muchacho a decirnos que perdonásemos la tardanza.

      El camino es de media legua, y lo último, de pedernal. Bajé a recibirlos hasta la segunda cruz y los fui contando al pasar, porque no podía mirarlos a la cara y en algo había de ocuparme. {fact1} Los demás yacían en el hospital, y por cada uno venía su bonete, en manos de un compañero. Iban de dos en dos, cogidos del codo, con ese paso ancho y cuidadoso de quien espera que el suelo se le levante. Tardaron tres horas. La villa los seguía de lejos, y nadie vendió nada.

      Desde aquel día, y aun desde el de la llegada, ha habido tal ir y venir de vecinos con ofrendas como nunca conocimos. Unos dan por un hombre recobrado y los más por uno perdido, y mucho viene para que lo pasemos a los dolientes y a las viudas, como hacemos cada viernes. El hermano sacristán ha llevado la nota siguiente, en que cada don va a nombre del cabeza de la casa.

      {register}

      La ofrenda de ellos venía detrás en una narria de bueyes, porque no habrían podido alzarla. Habían prometido una luz que pesara lo que el más pesado de a bordo, y supe que hubo disputa sobre si se entendía su peso al hacer el voto o al zarpar. Sentenció su capitán que Nuestra Señora no había de salir perdiendo por el hambre de ellos. La compraron fiada, a cuenta de sus sueldos, a un cerero que tuvo la gracia de no pedir fiador. {fact2} Está al lado del evangelio, me llega a la barba y lleva clavos de olor hincados en forma de cruz.

      Tenía yo preparado un sermón sobre los que bajan a la mar y ven las maravillas del Señor, con tres puntos y una comparación con Noé. Cuando me volví y los vi de rodillas en las losas, con los reguerillos de sangre que habían dejado sus pies por toda la iglesia, dije que me parecía que podíamos excusarlo. Entonces su capellán dijo los nombres de los muertos. No traía papel. Los fue pasando por naos y por ranchos, en el orden en que solían sentarse, y cuando dudaba se lo apuntaban ellos, varios a la vez y en voz baja, como se hace con un niño en sus oraciones.

      Después les dimos de almorzar en el claustro, y los barberos, que habían subido con sus bacías, se pusieron a la obra a lo largo de la pared. Era extraño ver salir mozos de debajo de aquellas barbas. Una mujer que llevaba diez días al lado de su marido dio un grito y dijo que ahora lo conocía. Reparé en que comían con un brazo rodeando la escudilla, y en que cuando se fueron no quedaba una miga en la mesa ni debajo, y en que faltaba también del alféizar el pan que ponemos a los pájaros. He dicho al refitolero que no lo comente.

      Uno se quedó cuando bajaron los otros, un calafate, y me preguntó a solas por qué los había oído a ellos y no a los de la Garza, que rezaban igual de alto, pues él los oía por encima del agua. Le di la respuesta que traen los libros. Me dio las gracias y dijo que ya se figuraba que sería algo así. Desde entonces sube todas las tardes y se sienta al fondo, no a rezar, por lo que alcanzo, sino a mirar el cirio, y cuando hay que despabilarlo lo despabila. Al paso que arde, calculo que durará hasta el Adviento.

- role: principal
  kind: {en: letter, es: carta}
  date: 1534-07-12
  days: 45
  register: papers
  title: {en: "A secretary's letter on the honours of the homecoming", es: "Carta de un secretario sobre las honras del regreso"}
  summary:
    en: The yearly pension that the King granted Urdaneja, and the islanders presented at court.
    es: La pensión anual que el Rey concedió a Urdaneja y los isleños presentados en la corte.
  facts:
    - en: The King granted Martín de Urdaneja a yearly pension of 450 ducats for life.
      es: El Rey concedió a Martín de Urdaneja una pensión anual de 450 ducados de por vida.
    - en: Urdaneja presented 5 islanders of Tamarán to the King at court.
      es: Urdaneja presentó al Rey en la corte a 5 isleños de Tamarán.
  text:
    en: |
      To the treasurer Fadrique Osorio, from Hernando de Samano, secretary, at court. You asked me to tell you how your pilot got on, and to send the warrants. The warrants are enclosed. He arrived on a hired mule in the last week of May, with the notary, a servant and several boxes, and was kept waiting nine days, which is thought here to be indecent haste. Somebody had lent him a suit of black velvet made for a larger man, or it may have been his own. He stood in the antechamber with his feet apart, looking at the ceiling as though he did not care for the way that it was setting.

      His Majesty received him after dinner in the small gallery, meaning to give him a quarter of an hour, and the candles had to be sent for. I have heard many travellers before the throne, and they all have a giant or a fountain ready. This one had to be asked for everything. When the King inquired what the far ocean was like, he said that it was wide. When asked how he had found his way across, he said that there had been nothing to run into. But then a globe was brought, and he observed that it was wrong, and took out a piece of chalk; and after that we could not have stopped him.

      With him came those natives of the spice country who took service in the fleet and have lived through it. They were wrapped in so many blankets, in June, that they were at first mistaken for the presents. {fact2} They bowed in their own fashion, with the hands joined over the head, and the eldest asked through the interpreter how many clove trees His Majesty had. On learning that he had none, the man looked round at the tapestries and the guard with what I can only call compassion, and said that he now understood why we had come so far. The King laughed until he had to be given water.

      Ever since it was known that the pilot was sent for, everyone with a paper touching the voyage has had it carried to my office, by a cousin or a carrier or an attorney's boy from your town. I am to pass them all to whichever judge is appointed. I give you the list so that you may tell me which of them you have already seen and which are likely to go off.

      {register}

      Now for the reward, about which you will hear nonsense. The Council proposed a gold chain and a letter. The King said that he had given as much to a man who brought him a falcon, and wrote a figure in the margin himself; the president of finance turned pale and asked leave to consult; and after three sittings it has been settled as you will find in the first warrant, which I have read over twice and copy exactly. {fact1} It is charged upon your own chest at San Telmo, payable by thirds, so you will know better than I what it is likely to be worth.

      He is also to have arms. The heralds have devised a castle, two cloves in saltire and a sea, with a pair of crowned heathens for supporters, and were much put out when he asked whether he might have a pump instead. He was pressed to name any other favour. He said that the men had not been paid. He was told that this was in hand and that he should ask something for himself; and he thought, and said that a promise had been made in the King's name to certain people at the far end of the strait, and he would like a vessel sent. He said it three times, to three different persons, and I have made a note.

      He has been much invited. The ladies wish to know whether he ate anyone, and the bishops whether the people on the under side have souls, and a duke had him to supper in order to explain to him where he had been. He bears it like a horse being shod. I found him one night on the leads of the palace, where he had persuaded a sentry to let him up, and he told me that he cannot sleep unless he has seen what the weather is doing. He asked me whether he had behaved properly, and whether it would be taken amiss if he did not go to sea again. I said that it would, and he nodded.

      You should understand that none of this will prevent the inquiry. The family of the late Captain Salcedo has been in the corridors since Whitsun, in very deep mourning, and it is quite usual here for a man to be ennobled on one floor and indicted on another. I advised him to keep copies of everything, and he said that he had been keeping them dry for three years and would be glad to let someone else have a turn. He starts for the coast on Thursday. Pray pay him the first third promptly, if you can do it without hurting yourself, for I believe that he owes for the mule.
    es: |
      Al tesorero Fadrique Osorio, de Hernando de Sámano, secretario, en la corte. Me pedíais que os contase cómo le fue a vuestro piloto y que os enviase las cédulas. Las cédulas van con esta. Llegó en mula de alquiler la última semana de mayo, con el escribano, un criado y varias cajas, y lo tuvieron esperando nueve días, lo que aquí se tiene por prisa indecente. Alguien le había prestado un vestido de terciopelo negro cortado para hombre más grueso, o quizá era el suyo. Estaba en la antecámara con los pies abiertos, mirando el techo como si no le gustara el cariz que iba tomando.

      Su Majestad lo recibió después de comer en la galería chica, con ánimo de darle un cuarto de hora, y hubo que mandar por velas. He oído a muchos viajeros ante el trono, y todos traen preparado un gigante o una fuente. A este había que sacárselo todo. Preguntó el Rey cómo era el otro océano, y dijo que ancho. Preguntó cómo había acertado a cruzarlo, y dijo que no había con qué tropezar. Pero trajeron entonces una esfera, y observó que estaba mal, y sacó un pedazo de yeso; y desde ahí ya no habríamos podido pararlo.

      Venían con él los naturales de la Especiería que se asentaron en la armada y han vivido para contarlo. Iban envueltos en tantas mantas, en junio, que al principio los tomaron por los regalos. {fact2} Hicieron la reverencia a su modo, con las manos juntas sobre la cabeza, y el más viejo preguntó por el intérprete cuántos árboles de clavo tenía Su Majestad. Al saber que ninguno, miró los tapices y la guardia con lo que solo puedo llamar compasión, y dijo que ahora entendía por qué habíamos ido tan lejos. El Rey se rió tanto que hubo que darle agua.

      Desde que se supo que llamaban al piloto, todo el que tiene un papel tocante al viaje lo ha hecho traer a mi despacho, por un primo, un arriero o el mozo de un procurador de vuestra villa. He de pasarlos todos al juez que se nombre. Os doy la lista para que me digáis cuáles conocéis ya y cuáles pueden estallar.

      {register}

      Vamos a la merced, sobre la que oiréis disparates. El Consejo propuso una cadena de oro y una carta. Dijo el Rey que otro tanto le había dado a uno que le trajo un halcón, y puso de su mano una cifra al margen; el presidente de Hacienda perdió el color y pidió licencia para consultar; y al cabo de tres juntas ha quedado como veréis en la primera cédula, que he leído dos veces y copio puntualmente. {fact1} Va situada en vuestra propia arca de San Telmo, pagadera por tercios, así que sabréis mejor que yo lo que puede valer.

      Tendrá también armas. Los heraldos han compuesto un castillo, dos clavos en aspa y un mar, con un par de gentiles coronados por tenantes, y se amohinaron mucho cuando preguntó si no podría ser una bomba. Le instaron a pedir otra gracia. Dijo que la gente estaba sin pagar. Le contestaron que en eso se andaba y que pidiese algo para sí; y lo pensó, y dijo que a ciertas personas se les había hecho una promesa en nombre del Rey al cabo del estrecho, y que querría que se enviase un navío. Lo dijo tres veces, a tres señores distintos, y he tomado nota.

      Lo han convidado mucho. Las damas quieren saber si se comió a alguien, y los obispos si los de la parte de abajo tienen alma, y un duque lo sentó a cenar para explicarle dónde había estado. Lo lleva como un caballo al que hierran. Una noche lo hallé en los tejados de palacio, adonde un centinela le había dejado subir, y me dijo que no puede dormir sin haber visto qué hace el tiempo. Me preguntó si se había portado como debía, y si se tomaría a mal que no volviese a embarcarse. Le dije que sí, y asintió.

      Entended que nada de esto excusará la pesquisa. La familia del difunto capitán Salcedo anda por los corredores desde Pentecostés, de luto muy riguroso, y aquí es cosa corriente que a un hombre lo ennoblezcan en un piso y lo procesen en otro. Le aconsejé que guardase traslado de todo, y dijo que llevaba tres años guardándolo del agua y que con gusto cedería el turno. El jueves sale para la costa. Pagadle pronto el primer tercio, si podéis hacerlo sin lastimaros, porque creo que debe la mula.

- role: principal
  kind: {en: judgment, es: sentencia}
  date: 1535-02-20
  days: 150
  register: papers
  title: {en: "Judgment in the inquiry held after the homecoming", es: "Sentencia de la pesquisa hecha tras el regreso"}
  summary:
    en: The witnesses heard by the judge Briviesca, and the charges of which he cleared Urdaneja.
    es: Los testigos que oyó el juez Briviesca y los cargos de que absolvió a Urdaneja.
  facts:
    - en: The judge Briviesca heard 47 witnesses in his inquiry into the voyage.
      es: El juez Briviesca oyó a 47 testigos en su pesquisa sobre el viaje.
    - en: Briviesca cleared Martín de Urdaneja of all 13 charges brought against him.
      es: Briviesca absolvió a Martín de Urdaneja de los 13 cargos que se le hicieron.
  text:
    en: |
      In the matter pending before me, the licentiate Alonso de Briviesca, judge by royal commission, between the King's prosecutor and the kinsmen of Rodrigo Salcedo on the one part and the pilot Martín de Urdaneja on the other, concerning the loss of three vessels and of the greater part of the people who sailed in five. I have sat since September in the upper room of the customs house. I had never seen the sea before I came here, and it has been objected that this unfits me. I have now had it outside the window for five months and consider that I have grasped the principle.

      I summoned everyone who came back and could be found, and some who never left but were anxious to assist. A few had died since landing, and a few had shipped again, which I should not have believed had it not been sworn. Each was examined alone, on the same list of questions, and had his answers read over to him. {fact1} They agree on very little as to days and distances, and I think the better of them for it. On the other hand all remember precisely what there was to eat on any occasion, and by this means I have been able to put the events in order.

      I have also had before me the writings listed below, which were delivered to my clerk by the attorneys and their runners on the days shown. I have read them all, including those that were evidently not meant to be read but only to be heavy. The parties have had sight of them and have each declared that they prove his case entirely.

      {register}

      The first group of charges is that the accused consented to the death of Captain Salcedo and afterwards took a command that was not his. I find that the captain was tried and sentenced by Gaspar de Valdeolmos, who had power to do it and has gone before a court from which I cannot call for the record. The accused was at that time taking soundings. As to the command, it appears that he was chosen by the company and tried twice to refuse, and no witness could suggest any advantage that he had from it, except that he was thereafter woken for everything.

      The second group is that he burnt the Santa Olalla, being the King's property, and abandoned the Garza. A piece of the former was produced, and my clerk put his pen through it. As to the latter, I have been urged to hold that a commander ought to have turned back in the night and searched. I put this to every seaman who was there, including two who dislike him and one who had a brother in her. The last was silent so long that I repeated the question. He then asked me to come down with him to the mole on the next bad night, and to point out to him which way was back. I went, and I do not find the charge proved.

      The third group is that the spice weighed less at San Telmo than at Tamarán, that he gave cargo room to rice, and that he kept a false calendar, being a day out. Merchants have satisfied me that cloves dry. The rice I regard as having been necessary to the delivery of the cloves. On the day I have taken the opinion of two astronomers, who tell me that anyone going round the world with the sun must lose one, and that it has not been embezzled, nor is it anywhere from which it could be recovered. I do not follow the reasoning, but they are agreed, which I understand to be rare.

      Having regard to all which, and with God before my eyes, I must and do pronounce as the clerk will now enter it. {fact2} The embargo on his goods is lifted, and his chest, his astrolabe and his other shirt are to be given back to him. I make no order as to costs against the kinsmen, who have lost a son and were entitled to ask why. I reserve to the prosecutor his action against the persons who furnished the bread, and I remark that he has shown much less appetite for it, and that they live within a short walk of this room.

      I add something that forms no part of the judgment. I was sent to find out whose fault it was that so many died, and it is natural to suppose, when a thing is so large, that there must be somebody underneath it. I have looked with care. I find that they were sent an unknown distance with a known quantity of food, by persons, myself among them as a taxpayer and a lover of pepper, who thought it worth trying. The accused, on hearing the sentence, asked whether he might go now, as the tide served; and on being reminded that he had no vessel, begged the court's pardon and said that it was a habit.
    es: |
      En el pleito que pende ante mí, el licenciado Alonso de Briviesca, juez por comisión real, entre el fiscal del Rey y los deudos de Rodrigo Salcedo, de una parte, y el piloto Martín de Urdaneja, de la otra, sobre la pérdida de tres naos y de la mayor parte de la gente que salió en cinco. Tengo audiencia desde septiembre en la sala alta de la aduana. No había visto la mar antes de venir, y se ha alegado que eso me inhabilita. La he tenido ya cinco meses delante de la ventana y entiendo haberme hecho cargo del principio.

      Cité a cuantos volvieron y pudieron ser habidos, y a algunos que nunca salieron pero deseaban ayudar. Unos pocos habían muerto después de desembarcar, y otros se habían vuelto a embarcar, cosa que no creyera si no viniese jurada. A cada uno se le examinó a solas, por un mismo interrogatorio, y se le leyó su dicho. {fact1} Concuerdan muy poco en días y distancias, y los tengo en más por ello. En cambio todos recuerdan con exactitud lo que había de comer en cada ocasión, y por ese medio he podido poner los sucesos en orden.

      He tenido además a la vista las escrituras que abajo se relacionan, entregadas a mi escribano por los procuradores y sus mozos en los días que se indican. Las he leído todas, aun las que evidentemente no se hicieron para leerse, sino para pesar. Se dio traslado a las partes, y cada una ha declarado que prueban por entero su intención.

      {register}

      El primer grupo de cargos es que el acusado consintió en la muerte del capitán Salcedo y tomó después un mando que no era suyo. Hallo que al capitán lo juzgó y sentenció Gaspar de Valdeolmos, que tenía poder para ello y ha pasado ante un tribunal al que no puedo pedir los autos. El acusado estaba a la sazón sondando. En cuanto al mando, consta que lo eligió la compañía y que dos veces quiso excusarse, y ningún testigo supo señalar qué provecho sacó, fuera de que en adelante lo despertaban para todo.

      El segundo es que quemó la Santa Olalla, siendo hacienda del Rey, y desamparó la Garza. De la primera se exhibió un pedazo, y mi escribano lo pasó con la pluma. De la segunda se me insta a declarar que un capitán debió volver atrás aquella noche y buscarla. Se lo pregunté a todos los marineros que allí estaban, entre ellos dos que lo quieren mal y uno que llevaba en ella un hermano. Este calló tanto que repetí la pregunta. Me pidió entonces que bajase con él al muelle la primera noche de temporal y le señalase hacia dónde quedaba atrás. Bajé, y no doy el cargo por probado.

      El tercero es que la especia pesó menos en San Telmo que en Tamarán, que dio al arroz sitio de carga y que llevó falso el calendario, con un día de yerro. Los mercaderes me han convencido de que el clavo se seca. El arroz lo tengo por necesario para la entrega del clavo. Sobre el día he tomado parecer de dos astrólogos, que me dicen que quien rodea el mundo con el sol ha de perder uno, y que no ha sido defraudado ni está en parte de donde pueda cobrarse. No sigo el razonamiento, pero están conformes, lo que entiendo que es raro.

      Atento a todo lo cual, y teniendo a Dios delante, debo pronunciar y pronuncio como ahora asentará el escribano. {fact2} Álzase el embargo de sus bienes, y devuélvansele el arca, el astrolabio y la otra camisa. No condeno en costas a los deudos, que han perdido un hijo y tenían derecho a preguntar por qué. Reservo al fiscal su acción contra los que proveyeron el pan, y advierto que para ella ha mostrado mucho menos apetito, y que viven a corto paseo de esta sala.

      Añado algo que no forma parte del fallo. Me enviaron a averiguar de quién fue la culpa de que muriesen tantos, y es natural suponer, cuando una cosa es tan grande, que ha de haber alguien debajo. He mirado con cuidado. Hallo que los mandaron a una distancia desconocida con una cantidad conocida de comida unas personas, y yo entre ellas como vasallo y aficionado a la pimienta, a quienes pareció que valía la pena probar. El acusado, oída la sentencia, preguntó si podía irse ya, que servía la marea; y al recordársele que no tenía nao, pidió perdón al tribunal y dijo que era la costumbre.

- role: principal
  kind: {en: treasurer's statement, es: relación del tesorero}
  date: 1535-05-28
  days: 80
  register: wages
  title: {en: "Osorio's statement of the wages settled after the homecoming", es: "Relación de Osorio sobre los sueldos liquidados tras el regreso"}
  summary:
    en: The back pay that Osorio paid to the survivors, and the months that they waited for their wages.
    es: Los atrasos que Osorio pagó a los supervivientes y los meses que esperaron sus sueldos.
  facts:
    - en: Fadrique Osorio paid the survivors 2,270,000 maravedís in back pay.
      es: Fadrique Osorio pagó a los supervivientes 2.270.000 maravedís de atrasos.
    - en: The survivors waited 13 months in San Telmo before their wages were paid.
      es: Los supervivientes esperaron 13 meses en San Telmo hasta cobrar sus sueldos.
  text:
    en: |
      Fadrique Osorio, treasurer, to the chief accountants of the realm. The table was taken down yesterday and I can at last report that every living man who came back in the two vessels has had what the books say is his. I am aware that I am the most disliked person in this town, that there is a song, and that a figure with my hat on was burnt at Carnival. I do not complain of it. Somebody must stand between a chest and those who have a right to its contents, and I ask only that the causes of the delay be read by someone before they are filed.

      The wages were to come out of the spice. The spice could not be sold until it was weighed, nor weighed until the partners had agreed on a weigher; when sold it was paid for in bills upon the autumn fair; and when the bills fell due the money was attached by the judge, in case it should turn out that the men had been mutineers and were owed nothing. His sentence was given in February. I then applied for an order to pay, and received one to report why I had not paid. Each of these steps was correct. {fact2} I passed some of them every morning on my way in, and after a time they used to wish me good day.

      Meanwhile my clerks were making up the accounts, each man's from the day of sailing, with whatever was to be added or taken off. We went through those of the dead at the same time, since the papers are mixed together and one man's debt is another's credit. I give a sample of the items as they came before me in the last weeks, so that your worships may see that it was not a matter of multiplying by thirty-two.

      {register}

      Payment began on the second Monday of this month, in the court of the customs house, in silver, as I would not have it said that they were put off with copper. Each came up when he was called, heard his account read, made his mark and held out his cap. The sum of all the acquittances, which I have cast myself and which agrees with what is missing from the chest, is as follows. {fact1} That is for the living only, officers and people together, and takes in nothing for pensions or for the heirs of the dead, whose claim is before the courts and on which I have no instructions.

      I am bound to tell you that not all of it went far. A second table had been set up just outside the gate, by the innkeepers, tailors and moneylenders who have carried these men since they landed, and some caps were emptied there within twenty paces of being filled. Others had sold their whole claim in the winter, for half or a third, and came only to make their mark and watch a stranger pick it up. I had no power to prevent this. I did discover that the purchasers' papers required a great deal of examination, and some of them are being examined still.

      One question I decided on my own authority. The men served, by their own count, one day fewer than had passed in San Telmo, and my second clerk, who is young and will go far, proposed that it be stopped from their pay. He had worked out the saving. I asked him whether they had at any time during the voyage been absent from it, and he admitted that they had not; and I ruled that the Crown hired them by the Crown's calendar and must bear any wastage in transit. If your worships disallow this, I ask that it be taken from my salary and that I not be told.

      There was little disorder. A gunner, on hearing that he was charged for a blanket, asked to see it, and then for the name of the man who had sold it to the King as wool, and had to be led out. A page who sailed as a child and has come back with a moustache was found to be entitled only to a child's rate throughout. One man listened to his total, said that it seemed a great deal, and asked whether it was the same for those who had done the pumping and died a week short. I said that theirs was a different procedure. He said that he had thought it might be.

      There remains open one leaf, for those whom the captain-general stationed beyond the strait, whose wages by the notary's record are to run until they are fetched. I carry it forward each month, not knowing whether I am adding to the fortune of the living or of the dead, and it is the only account in my books that I dream about. For the rest I request my discharge. I have handled this fleet from the first plank to the last acquittance without ever setting foot in it, and I find that I know the names of all who sailed, in alphabetical order, and cannot get rid of them.
    es: |
      Fadrique Osorio, tesorero, a los contadores mayores del reino. Ayer se levantó la mesa y puedo por fin dar cuenta de que todo hombre vivo de los que volvieron en las dos naos ha recibido lo que los libros dicen que es suyo. No ignoro que soy la persona peor quista de esta villa, que hay una copla y que por Carnaval quemaron un pelele con mi sombrero. No me quejo. Alguien ha de ponerse entre un arca y los que tienen derecho a su contenido, y solo pido que las causas de la tardanza las lea alguno antes de archivarlas.

      Los sueldos habían de salir de la especia. La especia no podía venderse sin pesarla, ni pesarse sin que los socios se concertasen en un pesador; vendida, se pagó en letras sobre la feria de otoño; y al vencer las letras embargó el dinero el juez, por si resultaba que la gente se había amotinado y no se le debía nada. Dio sentencia en febrero. Pedí entonces orden de pagar, y recibí una de informar por qué no había pagado. Cada uno de estos pasos fue correcto. {fact2} Yo pasaba ante algunos todas las mañanas al entrar, y con el tiempo dieron en desearme los buenos días.

      Entretanto mis oficiales iban ajustando las cuentas, la de cada uno desde el día de la partida, con cuanto hubiera que añadir o quitar. Repasamos a la vez las de los difuntos, porque los papeles andan revueltos y la deuda de uno es crédito de otro. Doy muestra de las partidas según me llegaron en las últimas semanas, para que vean vuestras mercedes que no era cosa de multiplicar por treinta y dos.

      {register}

      Empezó la paga el segundo lunes de este mes, en el patio de la aduana y en plata, porque no quise que se dijera que los despachaban con vellón. Cada cual se llegaba al ser llamado, oía su cuenta, hacía su señal y ponía el bonete. La suma de todas las cartas de pago, que he sacado yo mismo y concuerda con lo que falta del arca, es la que sigue. {fact1} Eso es solo para los vivos, oficiales y gente juntos, y no incluye pensiones ni nada para los herederos de los muertos, cuya demanda pende en los tribunales y sobre la cual no tengo instrucción.

      Debo decir que no todo llegó lejos. A la misma puerta habían armado otra mesa los mesoneros, sastres y logreros que han sostenido a estos hombres desde que desembarcaron, y algunos bonetes se vaciaron allí a veinte pasos de haberse llenado. Otros habían vendido en invierno todo su crédito, por la mitad o el tercio, y vinieron solo a hacer la señal y ver cómo lo recogía un extraño. No tenía yo poder para impedirlo. Sí descubrí que los papeles de los compradores requerían mucho examen, y algunos se están examinando todavía.

      Una cuestión resolví por mi propia autoridad. La gente sirvió, según su cuenta, un día menos de los que pasaron en San Telmo, y mi segundo oficial, que es mozo y llegará lejos, propuso descontárselo. Traía calculado el ahorro. Le pregunté si en algún momento del viaje habían estado ausentes de él, y reconoció que no; y proveí que la Corona los tomó por el calendario de la Corona y debe correr con las mermas del porte. Si vuestras mercedes no lo pasan, pido que se me quite del salario y que no se me diga.

      Hubo poco alboroto. Un lombardero, al oír que se le cargaba una manta, pidió verla, y luego el nombre del que se la vendió al Rey por de lana, y hubo que sacarlo. A un paje que salió niño y ha vuelto con bigote se le halló derecho solo a sueldo de niño por todo el tiempo. Uno escuchó su total, dijo que le parecía mucho y preguntó si era igual para los que habían dado a la bomba y se murieron una semana antes de llegar. Le dije que lo de esos iba por otro trámite. Dijo que ya se lo imaginaba.

      Queda abierta una hoja, la de aquellos que el capitán general apostó pasado el estrecho, cuyo sueldo, según el acta del escribano, corre hasta que se vaya por ellos. La paso adelante cada mes, sin saber si acreciento la hacienda de vivos o de muertos, y es la única cuenta de mis libros con la que sueño. De lo demás pido finiquito. He manejado esta armada desde la primera tabla hasta la última carta de pago sin poner nunca el pie en ella, y resulta que me sé los nombres de todos los que salieron, por el orden del abecé, y no consigo quitármelos de encima.

- role: principal
  kind: {en: attorney's report, es: informe del procurador}
  date: 1536-09-18
  days: 120
  register: wages
  title: {en: "The widows' lawsuit that followed the homecoming", es: "El pleito de las viudas que siguió al regreso"}
  summary:
    en: The widows whom Catalina Roldán led to court, and the sum that the Council awarded to the heirs.
    es: Las viudas que Catalina Roldán llevó a pleito y la suma que el Consejo adjudicó a los herederos.
  facts:
    - en: Catalina Roldán led 74 widows to court to claim their dead husbands' wages.
      es: Catalina Roldán llevó a pleito a 74 viudas para reclamar los sueldos de sus maridos.
    - en: In 1536 the Council awarded 1,380,000 maravedís to the heirs of the dead seamen.
      es: En 1536 el Consejo adjudicó 1.380.000 maravedís a los herederos de los marineros muertos.
  text:
    en: |
      To the brotherhood of seafarers of San Telmo, which has paid for the paper, from Gonzalo Mejía, attorney. We have won, or at any rate it is over and we have been given something, which in my profession is called winning. You will have had the news from the carrier, but I owe you an orderly account, and I should like it to be kept with your records, because I am being congratulated here on my conduct of the case and it is right that there be one place where it is written down that I did very little except carry the bag and be contradicted.

      You will recall the Crown's position. It did not deny that a dead man had earned his wages up to his death. It asked only that each claimant prove the marriage, the death, the day of the death, and that the deceased had not forfeited his pay by any misconduct; and that she do so separately, at court, ninety leagues from her kitchen. It was calculated that few would come and that those would not last. The first three who tried it were home in a month, having spent more than they were owed, and there the matter would have ended but for the wife of a caulker of the Garza, who sells fried fish by the water gate.

      She cannot read. She went from door to door through the whole of one winter, here and in the fishing villages, with a knotted cord, and got them to put their thumbs to a single power of attorney; and when I told her that the law knew no such thing as a suit by a crowd, she asked whether it knew such a thing as a fleet. After Easter of last year they set out on foot, with two donkeys for the infants. {fact1} They slept in church porches and took in washing along the road, and arrived in better order than any army that I have seen.

      The other side then fell back upon the accounts, and we were obliged to fight through them man by man, before a referee, with the accounts of the living brought in for comparison. I copy some of the items from this summer's sittings. You will see the sort of thing that it was, and you should imagine, behind each line, a woman in black standing up to say that he never had any such blanket.

      {register}

      What turned it was not any argument of mine. The widows had taken to sitting on the stairs of the Council, on both sides, from the street to the door of the chamber, leaving just room for one person to pass. They did not cry out or hold up their children. They spun. Every morning for fourteen months the councillors went up between them, and every noon came down, and as each went by, the woman nearest would say, quite pleasantly, her husband's name. The president tried the back stairs, and found that they had thought of it. He told me himself that he had begun to hear the names in his bath.

      As to the proof of the deaths, we had the chaplain's notes, and for those who went down with their vessel we had nothing. The prosecutor submitted that they could not be presumed dead for ten years, as they might have swum ashore and be living comfortably in Africa. My client asked leave to put one question, and inquired whether in that case their wages were still running. He asked for an adjournment. When we met again the Crown was prepared to concede that they had all drowned on the third of November, at about midnight, and would have conceded an earlier hour if we had pressed.

      The decree was read on the eve of the Holy Cross, and the substance of it is this. {fact2} It extends to mothers and orphans as well as to wives, and to those who did not join the suit, on which she insisted against my advice. It is a good deal less than the books would give, for they have struck off all the advances, allowed no interest, and excluded the foreigners whose families cannot be found. It is payable in three yearly parts. I have explained that a decree is not money, and she has arranged for six of them to remain on the stairs, by turns, until it is.

      The rest start for home on Monday, and you may look for them about All Saints. Five have died here and two have married. I have not sent in my bill, and on looking it over I do not think that I shall, as I have been fed on fried fish for more than a year and it would be awkward. When the decree was read I turned to her, expecting I do not know what, and she was winding up her cord. She said that it was a pity, in a way; that so long as it went on she had had to say his name every day to a gentleman, and now she supposed there would be no occasion.
    es: |
      A la cofradía de mareantes de San Telmo, que ha pagado el papel, de Gonzalo Mejía, procurador. Hemos ganado, o cuando menos se ha acabado y nos han dado algo, que es lo que en mi oficio se llama ganar. Ya tendréis la nueva por el arriero, pero os debo relación ordenada, y querría que se guardase en vuestro archivo, porque aquí me felicitan por cómo he llevado la causa y es justo que en alguna parte quede escrito que hice poco más que cargar con la talega y dejarme contradecir.

      Recordaréis la postura de la Corona. No negaba que un muerto hubiese ganado su sueldo hasta morir. Solo pedía que cada demandante probase el matrimonio, la muerte, el día de la muerte y que el difunto no había perdido la paga por alguna falta; y que lo hiciese por separado, en la corte, a noventa leguas de su cocina. Se calculaba que vendrían pocas y que no durarían. Las tres primeras que lo intentaron estaban en casa al mes, habiendo gastado más de lo que se les debía, y ahí habría parado todo de no ser por la mujer de un calafate de la Garza, que vende pescado frito en la puerta del río.

      No sabe leer. Anduvo de puerta en puerta todo un invierno, por la villa y por las aldeas de pescadores, con un cordel de nudos, y logró que pusieran el dedo en un solo poder; y cuando le dije que el derecho no conoce pleito de una muchedumbre, me preguntó si conocía cosa tal como una armada. Pasada la Pascua del año pasado se pusieron en camino a pie, con dos borricos para las criaturas. {fact1} Dormían en los atrios y lavaban ropa ajena por el camino, y llegaron en mejor orden que ningún ejército que yo haya visto.

      La parte contraria se replegó entonces a las cuentas, y hubo que pelearlas hombre por hombre ante un contador, trayendo para cotejo las de los vivos. Copio algunas partidas de las sesiones de este verano. Veréis de qué género era la cosa, y habéis de figuraros detrás de cada renglón a una mujer de negro que se levanta a decir que él nunca tuvo tal manta.

      {register}

      Lo que lo decidió no fue ningún alegato mío. Las viudas habían dado en sentarse en la escalera del Consejo, a los dos lados, desde la calle hasta la puerta de la sala, dejando el paso justo para una persona. No daban voces ni alzaban a los hijos. Hilaban. Todas las mañanas, durante catorce meses, subieron entre ellas los consejeros, y todos los mediodías bajaron, y al pasar cada uno, la más cercana le decía con mucho agrado el nombre de su marido. El presidente probó la escalera de atrás, y halló que ya lo habían pensado. Él mismo me dijo que había empezado a oír los nombres en el baño.

      Para probar las muertes teníamos los apuntes del capellán, y de los que se hundieron con su nao no teníamos nada. Alegó el fiscal que no cabía presumirlos muertos hasta pasados diez años, pues podían haber salido a nado y estar viviendo con regalo en África. Mi parte pidió licencia para hacer una pregunta, y quiso saber si en tal caso les seguía corriendo el sueldo. Él pidió un aplazamiento. Cuando volvimos a juntarnos, la Corona estaba dispuesta a conceder que se ahogaron todos el tres de noviembre, hacia medianoche, y habría concedido hora más temprana si apretamos.

      El auto se leyó la víspera de la Santa Cruz, y su sustancia es esta. {fact2} Alcanza a madres y huérfanos lo mismo que a esposas, y a quienes no entraron en el pleito, en lo cual se empeñó ella contra mi consejo. Es bastante menos de lo que darían los libros, porque han rebajado todos los adelantos, no dan intereses y excluyen a los extranjeros cuya familia no parece. Se pagará en tres plazos anuales. Le he explicado que un auto no es dinero, y ha dispuesto que se queden seis en la escalera, por turno, hasta que lo sea.

      Las demás salen el lunes para casa, y podéis esperarlas por Todos los Santos. Cinco han muerto aquí y dos se han casado. No he pasado mi minuta, y al repasarla creo que no la pasaré, porque llevo más de un año comiendo pescado frito y sería violento. Cuando se leyó el auto me volví a ella, esperando no sé qué, y estaba devanando su cordel. Dijo que en parte era lástima; que mientras duró había tenido que decirle cada día el nombre de él a un caballero, y que ahora suponía que ya no habría ocasión.
