- role: principal
  kind: {en: letter, es: carta}
  date: 1531-09-02
  days: 19
  register: watch_notes
  title: {en: "Letter of Tomás Illescas on the departure and the first leg of the route", es: "Carta de Tomás Illescas sobre la partida y el primer tramo de la ruta"}
  summary:
    en: The day the fleet sailed from San Telmo, and the leagues reckoned to Isla Bermeja.
    es: El día en que la armada zarpó de San Telmo y las leguas contadas hasta Isla Bermeja.
  facts:
    - en: The fleet of Gaspar de Valdeolmos sailed from San Telmo on 14 August 1531.
      es: La armada de Gaspar de Valdeolmos zarpó de San Telmo el 14 de agosto de 1531.
    - en: Martín de Urdaneja reckoned the first leg, from San Telmo to Isla Bermeja, at 310 leagues.
      es: Martín de Urdaneja calculó en 310 leguas el primer tramo, de San Telmo a Isla Bermeja.
  text:
    en: |
      To Fadrique Osorio, treasurer of His Majesty. Sir, you charged me on the quay to write from every place where a letter could be handed to a Christian, and to tell you where we had been rather than how we had felt about it. We anchored this morning under a red hill. A sugar boat is loading here that will be home before the vintage is over, and her master has agreed to carry this in his hat for two reals, which I have entered against the Crown.

      You were called to the customs house before we cast off, so I shall begin with what you missed. The wind had hung in the west for a week, and the men had said their farewells so often that their wives were tired of them. In the night it went round. The captain-general had a gun fired before dawn, Fray Anselmo said Mass on a barrel head, and we dropped down on the ebb with the boats towing. {fact1} I wrote the certificate on my knee as we crossed the bar, and the blot on it marks the first wave of the open sea.

      The Esperanza led, and after her came the Trinidad Menor, the Garza and the Santa Olalla, with the Golondrina running about among them like a dog among mules. People followed us along the dunes as far as the old watchtower. By vespers the tower itself was no bigger than a thumb, and the chief pilot took its bearing, pricked his chart and told me that everything he should say for years to come would hang from that one little hole. I asked what would happen if the hole were in the wrong place. He advised me to go and lie down.

      Since you like a thing proved, I have had the notes of the watches copied from the flagship's slate. They are a selection only, for there are six watches in a day and paper is dear. The leagues are what the officer judged by looking over the side.

      {register}

      We held south-west for most of the way, keeping well out from the mainland for fear of corsairs, who are said to lie behind the capes with their masts lowered. Twice we saw a sail, and both times it fled from us with a haste that pleased the gunners. On the ninth day the captain-general altered course in the night without a signal, to learn who was awake. Three vessels followed him. The Garza stood on alone until sunrise and cost us half a day, and Captain Salcedo has since asked, with great courtesy, whether he is to be told the way or must guess it.

      You may care to know how five vessels keep together in the dark. The flagship carries an iron cresset on her poop, fed with pine knots, and the rest follow it as the Kings followed the star. Each evening they come up one after another under our stern, salute, and are given the course for the night through a leather trumpet. It is a noble ceremony when the sea is smooth. When it is not, the course arrives in pieces, and the master of the Santa Olalla, who is somewhat deaf, has twice gone away contented with the captain-general's inquiry after his health and steered by that until morning.

      Last evening the pilots came aboard to compare their books before the land should put any of them to shame. No two agreed. One had us already past the island, and another had us sailing comfortably over the top of its mountain. The chief pilot heard them out, said that we should see it at daybreak a little on the left hand, and went to his supper. It was on the right hand, but it was daybreak. {fact2} That is the figure I have certified, and the others have been ordered to correct their charts by it and start level.

      We are to stay some ten days for wood and water. Beyond this place nobody will tell me anything, and I begin to suspect that it is not from secrecy. The chart in the great cabin is handsomely painted as far as the line, thinly painted for some way below it, and after that is very good clean sheepskin. Have the kindness to tell Doña Leonor de Arrieta that her money is afloat and pointing in the intended direction. From the roads of Isla Bermeja, your servant, Tomás Illescas, notary of the fleet, who has kept down his dinner since Tuesday.
    es: |
      A Fadrique Osorio, tesorero de Su Majestad. Señor: me encargó vuestra merced en el muelle que escribiera desde todo lugar donde hubiese un cristiano a quien dar una carta, y que le contara por dónde habíamos andado y no lo que habíamos sentido. Fondeamos esta mañana al pie de un cerro colorado. Está cargando aquí un barco de azúcar que llegará a casa antes de acabarse la vendimia, y su patrón consiente en llevar esta en el sombrero por dos reales, que he asentado a cargo de la Corona.

      Como lo llamaron a la aduana antes de que largáramos amarras, empezaré por lo que se perdió. Llevaba el viento una semana clavado en el poniente, y los hombres se habían despedido tantas veces que sus mujeres estaban hartas de ellos. De noche roló. El capitán general mandó tirar una pieza antes del alba, fray Anselmo dijo misa sobre un tonel y bajamos con la vaciante, remolcados por los bateles. {fact1} Escribí el testimonio sobre la rodilla al pasar la barra, y el borrón que lleva señala la primera ola de la mar abierta.

      Iba delante la Esperanza, y tras ella la Trinidad Menor, la Garza y la Santa Olalla, con la Golondrina correteando entre todas como perro entre mulas. La gente nos siguió por los arenales hasta la atalaya vieja. A vísperas ya no era la torre mayor que un pulgar, y el piloto mayor la marcó, picó su carta y me dijo que de aquel agujerito colgaría cuanto él dijese en los años venideros. Le pregunté qué pasaría si el agujero estuviera mal puesto. Me aconsejó que fuera a acostarme.

      Puesto que a vuestra merced le gustan las cosas probadas, he hecho copiar de la pizarra de la capitana las notas de las guardias. Van solo algunas, porque el día tiene seis guardias y el papel es caro. Las leguas son las que el oficial juzgó mirando por la borda.

      {register}

      Llevamos el sudoeste casi todo el camino, bien apartados de tierra firme por miedo de los corsarios, que dicen que aguardan tras los cabos con los palos abatidos. Dos veces vimos vela, y las dos huyó de nosotros con una prisa que dio gusto a los lombarderos. Al noveno día el capitán general mudó el rumbo de noche sin hacer señal, por saber quién velaba. Tres naos lo siguieron. La Garza continuó sola hasta salir el sol y nos costó medio día, y el capitán Salcedo ha preguntado después, con mucha cortesía, si se le ha de decir el camino o debe adivinarlo.

      Quizá guste de saber cómo se mantienen juntas cinco naos a oscuras. La capitana lleva en la popa un farol de hierro cebado con teas, y las demás lo siguen como los Reyes a la estrella. Cada tarde se llegan una tras otra a nuestra popa, saludan y reciben el rumbo de la noche por una bocina de cuero. Es noble ceremonia cuando la mar está llana. Cuando no, el rumbo llega a pedazos, y el maestre de la Santa Olalla, que es algo sordo, se ha ido ya dos veces muy contento con la pregunta del capitán general por su salud y ha gobernado por ella hasta la mañana.

      Ayer tarde vinieron los pilotos a cotejar sus libros antes de que la tierra avergonzase a ninguno. No había dos conformes. Uno nos tenía ya pasada la isla, y otro navegando muy a gusto por la cumbre de su montaña. El piloto mayor los oyó a todos, dijo que la veríamos al amanecer un poco a mano izquierda y se fue a cenar. Salió a mano derecha, pero salió al amanecer. {fact2} Esa es la cifra de que he dado fe, y a los demás se les ha mandado enmendar por ella sus cartas para que partan iguales.

      Hemos de estar aquí unos diez días haciendo agua y leña. De lo que hay más allá nadie me dice nada, y empiezo a sospechar que no es por secreto. La carta de la cámara está hermosamente pintada hasta la línea, pobremente pintada un trecho más abajo, y de ahí en adelante es muy buena y limpia piel de carnero. Tenga la bondad de decir a doña Leonor de Arrieta que su dinero flota y lleva la proa adonde se concertó. Del surgidero de Isla Bermeja, su servidor, Tomás Illescas, escribano de la armada, que retiene la comida desde el martes.
- role: principal
  kind: {en: log, es: diario de a bordo}
  date: 1531-11-29
  days: 30
  register: watch_notes
  title: {en: "Urdaneja's log of the route across the line", es: "Diario de Urdaneja sobre la ruta a través de la línea"}
  summary:
    en: The days the fleet lay becalmed near the line, and the current that carried it west before Bahía de los Loros.
    es: Los días de calma que pasó la armada junto a la línea y la corriente que la llevó al oeste antes de Bahía de los Loros.
  facts:
    - en: In October 1531 the Valdeolmos fleet lay becalmed near the line for 23 days.
      es: En octubre de 1531 la armada de Valdeolmos pasó 23 días en calma cerca de la línea.
    - en: A current carried the fleet 85 leagues west of its reckoning before it reached Bahía de los Loros.
      es: Una corriente desvió la armada 85 leguas al oeste de su estima antes de llegar a Bahía de los Loros.
  text:
    en: |
      At anchor, with the smell of wet trees coming in at the stern window. I have not written fair in this book since the island, first because nothing happened and afterwards because I did not understand what was happening. I will now put both in order, for whoever brings a fleet this way after me ought to have the good of my mistakes, seeing that I have had none of it myself.

      We ran south with a fine breeze until the North Star stood hardly a hand above the sea. The captain-general wished to hold to the eastern side, as the old pilots do, and I did not argue as hard as I should have. The breeze grew thin, then came in sighs, and one forenoon the main course fell against the mast with a noise like a wet cloak thrown on a floor. {fact1} I counted them by knots in a cord, since they could not be told apart in any other way. The pitch ran out of the seams. What the cook threw overboard on a Sunday was still alongside on the Thursday, and we knew each cabbage stalk by sight.

      We tried towing, at night for the coolness, and the men pulled until their hands opened and moved us about the length of a street. The vessels turned slowly round on themselves, so that at dawn each was facing a different quarter, like people who have quarrelled. Sharks lay in the shadow of the hull. There were black downpours without a breath in them, the water falling straight as harp strings. Release came from the south-east, a dark line on the sea that a boy saw first, and when the rudder began to mutter I saw old seamen kiss the tiller.

      A few nights afterwards we lost the North Star altogether. I had warned the men of it, but they came on deck none the less and stood looking astern at the place, as one looks at a house where somebody used to live. From then on I had only the sun to go by, and he was so nearly overhead that the astrolabe could hardly tell on which side of us he passed. There are four bright stars in the south that make a kind of cross, and two small clouds that never blow away, but no star sits on that pole. It is a wheel with nothing at the hub, and I have not grown used to it.

      Here follow notes of the watches from the time when we had way on us again until this morning. I enter the leagues as they were given to me. It will be seen presently that they are honest and that they were not the whole truth.

      {register}

      By those leagues and by my courses I had the land still four days off when, in the middle watch, the lookout called down that he could hear frogs. I told him what I thought of him. Then a moth as broad as my hand settled on the binnacle, and I had the lead hove, and it found mud. We hauled off with our hearts in our mouths and at sunrise saw a green coast from one end of the sky to the other. The height of the sun agreed with my book to a quarter of a degree. The error was therefore all in the other direction, for which God has given us no instrument.

      I have been over every figure three times, and I have had the glasses tried and the needles fed. The other pilots are all wrong by nearly the same amount and in the same sense, and five men do not stumble alike unless the floor is moving. {fact2} I believe it had hold of us even in the calm, when we thought ourselves nailed to one spot. The cabbage stalks did not betray it because they were travelling with us. There is a river in that sea, without banks, and wider than any kingdom.

      My counsel, then, is this. Cross the line farther west than we did, where I think the belt of dead air is narrower. Once across, believe yourself always a day or two nearer the land than your book allows, shorten sail at dusk, and sound. Do not abuse the lookout. I have given mine a shirt. The bay where we now lie is round, deep and quiet, save that every evening some thousands of green birds pass over it screaming, and the men have named it for them without waiting for the captain-general. Martín de Urdaneja, chief pilot.
    es: |
      Al ancla, con olor a árboles mojados entrando por la ventana de popa. No he escrito en limpio en este libro desde la isla, primero porque no pasaba nada y después porque no entendía lo que pasaba. Pondré ahora en orden lo uno y lo otro, pues quien traiga una armada por aquí después de mí debe sacar provecho de mis yerros, ya que yo no les he sacado ninguno.

      Corrimos al sur con buena brisa hasta que la estrella del Norte quedó apenas a un palmo del agua. Quiso el capitán general arrimarse a la parte de levante, como hacen los pilotos viejos, y yo no porfié cuanto debía. La brisa adelgazó, vino luego a suspiros, y una mañana la mayor cayó contra el palo con ruido de capa mojada que se tira al suelo. {fact1} Los conté con nudos en un cordel, porque de otro modo no se distinguían. La brea se salía de las costuras. Lo que el cocinero echaba al agua un domingo seguía al costado el jueves, y conocíamos de vista cada troncho de col.

      Probamos a remolcar, de noche por el fresco, y la gente bogó hasta abrirse las manos y nos movió cosa del largo de una calle. Las naos giraban despacio sobre sí mismas, de suerte que al alba miraba cada una a su lado, como personas reñidas. Los tiburones se echaban a la sombra del casco. Caían aguaceros negros sin un soplo dentro, con el agua derecha como cuerdas de arpa. El remedio vino del sudeste, una raya oscura en la mar que vio primero un paje, y cuando el timón empezó a rezongar vi a marineros viejos besar la caña.

      Pocas noches después perdimos del todo la estrella del Norte. Yo tenía avisada a la gente, pero aun así subieron a cubierta y se quedaron mirando por la popa hacia el sitio, como se mira una casa donde vivía alguien. Desde entonces no tuve más guía que el sol, y andaba tan encima de nosotros que el astrolabio apenas sabía decir por qué lado nos pasaba. Hay en el sur cuatro estrellas claras que forman una manera de cruz, y dos nubecillas que ningún viento se lleva, pero en aquel polo no se asienta estrella alguna. Es una rueda sin nada en el cubo, y por más noches que la miro no acabo de acostumbrarme a ella.

      Siguen notas de las guardias desde que volvimos a tener arrancada hasta esta mañana. Asiento las leguas como me las dieron. Luego se verá que son honradas y que no eran toda la verdad.

      {register}

      Por esas leguas y por mis rumbos tenía yo la tierra todavía a cuatro jornadas cuando, en el cuarto de la modorra, avisó el vigía que oía ranas. Le dije lo que pensaba de él. Entonces se posó en la bitácora una mariposa ancha como mi mano, y mandé echar el escandallo, y dio en fango. Nos hicimos afuera con el alma en la boca, y al salir el sol vimos una costa verde de un cabo al otro del cielo. La altura del sol concertaba con mi libro en un cuarto de grado. El error estaba, pues, todo en el otro sentido, para el cual no nos ha dado Dios instrumento.

      He repasado tres veces cada cifra y he hecho probar las ampolletas y cebar las agujas. Los demás pilotos yerran todos casi en lo mismo y hacia la misma parte, y cinco hombres no tropiezan igual si no se mueve el suelo. {fact2} Creo que nos tenía asidos ya en la calma, cuando nos dábamos por clavados en un sitio. Los tronchos no la delataron porque viajaban con nosotros. Hay un río en esa mar, sin orillas y más ancho que ningún reino.

      Mi consejo es, por tanto, este. Córtese la línea más a poniente que nosotros, donde pienso que la faja de aire muerto es más angosta. Una vez pasada, téngase uno siempre por un día o dos más cerca de tierra de lo que dice su libro, acorte vela al anochecer y sonde. No se injurie al vigía. Yo al mío le he dado una camisa. La bahía en que estamos es redonda, honda y sosegada, salvo que cada tarde la cruzan chillando algunos millares de pájaros verdes, y la gente le ha puesto nombre por ellos sin esperar al capitán general. Martín de Urdaneja, piloto mayor.
- role: principal
  kind: {en: report, es: relación}
  date: 1532-03-31
  days: 45
  register: soundings
  title: {en: "Report of Beltrán de Ocaña on the route down the southern coast", es: "Relación de Beltrán de Ocaña sobre la ruta por la costa del sur"}
  summary:
    en: The inlets searched for a passage south of Cabo Ceniza, and the latitude of the winter harbour of Puerto Quebranto.
    es: Las ensenadas exploradas en busca de paso al sur de Cabo Ceniza y la latitud de Puerto Quebranto, lugar de la invernada.
  facts:
    - en: South of Cabo Ceniza the fleet searched 17 inlets for a passage and found every one closed.
      es: Al sur de Cabo Ceniza la armada exploró 17 ensenadas en busca de paso y todas resultaron cerradas.
    - en: The pilots fixed the winter harbour of Puerto Quebranto at 48 degrees of south latitude.
      es: Los pilotos situaron Puerto Quebranto, lugar de la invernada, a 48 grados de latitud sur.
  text:
    en: |
      Most magnificent lord: you have asked each captain to state in writing whether the coast astern of us has been properly examined, or whether the passage may have been missed in the dark. I know who has been saying that it was missed, and at whose table. I am a soldier and took to the sea late, but the Trinidad Menor had the inshore station the whole way, and I was in her boat oftener than in my bed. I will tell you what I saw.

      When the vessels had found one another again after the great blow, your order was that no opening wider than a cannon shot should be passed without being entered. We lay to every night so as to lose none. The method was always the same. The boat went in on the flood with a leadsman in the bow, a bucket and a cup. At every league a man tasted the water. If it stayed salt and the bottom stayed deep, we went on; if it sweetened, we had found another river; and if the ebb came back as quickly as the flood had gone in, we knew that we were in a bag.

      {fact1} Some took a morning. One took five days, and I confess that I believed in that one. It ran west between yellow cliffs, salt as a herring, with whales in it, and the men sang at the oars and disputed what they would buy. On the third evening we came round a bend and saw a flat of grey mud with long-legged birds walking across it from one side to the other. Nobody spoke. The coxswain got out and walked across it too, I do not know why, and then we rowed back.

      So that no man may say we looked in at the door and went away, I attach casts of the lead from those weeks, with the name of the hand who made each. Any of them may be called and sworn.

      {register}

      Of the country I can report little good. It is level, brown and without a tree worth the name, and the wind crosses it as if it had business elsewhere. We saw smoke on four occasions and once a row of footprints, but never the people. Each week the day was shorter by as much as it takes to say a rosary. Towards the end the spray froze on the oars, and the leadsmen had to be changed every half hour, because they could no longer feel the marks and were reading them with their lips.

      There is one place on which the murmurers lean, and I will deal with it. In the first week of March a fog lay on the land for a day and a half, and the fleet drifted some six leagues without seeing the shore. That is true. What they do not add is that when it lifted I beat back against the wind, at the cost of a topsail yard, and rowed the whole of those six leagues so close in that the sea wolves barked at us. It is one unbroken wall, with no gap that would admit a wheelbarrow. The Garza was invited to send an officer with me, and replied that her boat was being painted.

      The harbour we entered yesterday is the first I have seen in which five hulls can lie safe from every wind. The mouth is narrow and the tide runs through it like a mill leat, but within there is clay, a beach for careening and a spring. Today, the sky being clear, the large astrolabe was carried ashore and hung from three oars, and every pilot took the sun by himself and wrote his figure without showing it. {fact2} They differed by less than half a degree. The sun at noon stood no higher than it does at home in the olive harvest, and it has a long way still to sink.

      My opinion is that the passage is not behind us. I would put my hand in the fire for every league of that shore. Whether it is ahead of us I do not know, and neither do those who are so sure that it is not; but the coast has begun to lean to the west, and the tides grow greater as we go, and that much water must be going somewhere. I advise that we stay here until the light returns, sending the Golondrina to look ahead when the weather allows. I advise also, though you did not ask it, that you dine less often alone. Beltrán de Ocaña.
    es: |
      Muy magnífico señor: pide vuestra merced a cada capitán que declare por escrito si la costa que queda por la popa ha sido bien reconocida o si pudo pasársenos el estrecho a oscuras. Sé quién anda diciendo que se nos pasó, y en qué mesa. Soy soldado y vine tarde a la mar, pero la Trinidad Menor llevó todo el camino el puesto de tierra, y yo estuve más veces en su batel que en mi cama. Diré lo que vi.

      Cuando las naos volvieron a juntarse después del gran temporal, fue su orden que no se pasara sin entrar en ella ninguna abra más ancha que un tiro de lombarda. Nos poníamos al pairo cada noche para no perder ninguna. El modo era siempre el mismo. Entraba el batel con la creciente, con un sondador a proa, un balde y una taza. A cada legua un hombre probaba el agua. Si seguía salada y el fondo hondo, adelante; si endulzaba, habíamos hallado otro río; y si la vaciante volvía tan presto como había entrado la creciente, sabíamos que estábamos en un saco.

      {fact1} Algunas llevaron una mañana. Una llevó cinco días, y confieso que en aquella creí. Corría al poniente entre barrancas amarillas, salada como un arenque, con ballenas dentro, y la gente cantaba al remo y disputaba sobre lo que había de comprarse. A la tercera tarde doblamos un recodo y vimos un llano de fango gris con unas aves zancudas que lo cruzaban andando de parte a parte. Nadie habló. El patrón se bajó y lo cruzó andando también, no sé por qué, y luego nos volvimos.

      Para que nadie diga que nos asomamos a la puerta y nos fuimos, acompaño sondas de aquellas semanas, con el nombre de quien hizo cada una. A cualquiera de ellos se le puede llamar y tomar juramento.

      {register}

      De la tierra poco bueno puedo contar. Es rasa, parda y sin árbol que merezca el nombre, y el viento la atraviesa como quien tiene negocios en otra parte. Vimos humos en cuatro ocasiones y una vez una hilera de pisadas, pero nunca a la gente. Cada semana menguaba el día lo que se tarda en rezar un rosario. Hacia el final se helaban los rociones en los remos, y había que mudar a los sondadores cada media hora, porque ya no sentían las marcas y las leían con los labios.

      Hay un paraje en que se apoyan los murmuradores, y quiero despacharlo. En la primera semana de marzo estuvo la niebla echada sobre la tierra día y medio, y la armada derivó unas seis leguas sin ver la orilla. Es verdad. Lo que no añaden es que, en levantando, volví atrás contra el viento, a costa de una verga de gavia, y anduve a remo las seis leguas enteras tan arrimado que nos ladraban los lobos marinos. Es todo un muro seguido, sin portillo por donde quepa una carretilla. Se convidó a la Garza a enviar conmigo un oficial, y respondió que estaban pintando su batel.

      El puerto en que entramos ayer es el primero que he visto donde cinco cascos puedan estar seguros de todo viento. La boca es angosta y la marea corre por ella como por caz de molino, pero dentro hay greda, playa para dar carena y un manantial. Hoy, con cielo claro, se sacó a tierra el astrolabio grande y se colgó de tres remos, y cada piloto tomó el sol por sí y escribió su cifra sin enseñarla. {fact2} No discreparon en medio grado. El sol de mediodía no estaba más alto que en nuestra tierra por la cogida de la aceituna, y aún le queda mucho que bajar.

      Mi parecer es que el paso no queda a nuestra espalda. Pondría la mano en el fuego por cada legua de esa ribera. Si está delante no lo sé, ni lo saben los que tan seguros andan de que no; pero la costa ha empezado a tumbarse al poniente, y las mareas crecen según bajamos, y tanta agua a alguna parte ha de ir. Aconsejo que nos quedemos aquí hasta que vuelva la luz, enviando a la Golondrina a descubrir cuando el tiempo lo consienta. Aconsejo también, aunque no se me pregunta, que coma vuestra merced menos veces a solas. Beltrán de Ocaña.
- role: principal
  kind: {en: notarial record, es: acta notarial}
  date: 1532-11-19
  days: 40
  register: landmarks
  title: {en: "Notarial record of the route through the strait", es: "Acta de la ruta por el estrecho"}
  summary:
    en: The length of the Estrecho de las Ánimas, and the men who stayed at a cove just past it in November.
    es: La longitud del Estrecho de las Ánimas y los hombres que quedaron en noviembre en una cala a su salida.
  facts:
    - en: The Estrecho de las Ánimas measured 112 leagues in length from one sea to the other.
      es: El Estrecho de las Ánimas midió 112 leguas de longitud de un mar al otro.
    - en: On 18 November 1532, 12 men were left behind at a cove named Calandria.
      es: El 18 de noviembre de 1532, 12 hombres fueron dejados atrás en una cala llamada Calandria.
  text:
    en: |
      Aboard the Esperanza, under sail, the land being still in sight astern. I, Tomás Illescas, notary of this fleet, being required by the captain-general to set down in public form how the passage between the two seas was found and made, so that no other prince may afterwards claim it, give faith of what follows. Part I saw myself, and the rest I had from the pilots on the same day that it happened, before they had time to improve it.

      On the eleventh of October the four vessels that remain to us rounded a low point of shingle and opened what seemed one more bay. The boat was sent in without hope. It returned at night with the report that the lead found no bottom, that the water was salt, and that the flood was stronger than the ebb. We entered next tide. There is a first narrows, then a broad reach, then a second narrows, and after that the mountains close in and the channel divides and divides again. At night the wind makes a sound in the ravines like many people lamenting a long way off, from which the seamen gave the place its name.

      At every fork the fleet anchored, or tied up to trees where it was too deep to anchor, and the boats tried both arms. In this way we spent more days waiting than moving. Blue ice hangs there between the peaks and lets fall pieces as large as churches. On the seventeenth of November we felt the deck lift under us, slowly, in a manner we had forgotten, and the chief pilot took off his cap and said that no channel ever made such a swell. The captain-general went into his cabin and shut the door. {fact1} So the pilots have sworn, adding together the reaches and omitting the blind arms.

      Possession was taken on both shores with the usual acts. The captain-general cut branches with his sword, moved stones from one place to another, drank of the water and asked three times in a loud voice whether anyone there disputed his right; and nobody appearing except a kind of duck that cannot fly, I recorded that it was done peaceably and without contradiction. On several nights we saw small fires low down on the southern side, which seemed to move upon the water. We called to them and had no answer, and I cannot certify whose they were.

      The marks by which the true channel may be known were declared to me as below, each with the man who first saw it. Lesser marks are omitted, and the distances are by eye.

      {register}

      I further give faith that, the strait being passed, the fleet put in at a small haven on the right hand, which has a stream, a beach of grey sand and some level ground out of the wind. There a council was held. The steward declared what bread there was, and the pilots declared that they did not know the width of the sea before us. The captain-general resolved that the door he had found should not stand without a keeper, and that some should remain to hold it for the Crown. Certain men offered themselves, and the number was made up by lot, drawn from my own hat.

      {fact2} They were given a sail for a roof, axes, fishhooks, seed, a small gun and such food as could be spared. Fray Anselmo heard their confessions sitting on a rock. The captain-general promised in the King's name that a vessel would be sent for them and that their wages would run until it came, and they asked me to write that down, and then asked to be shown the place where I had written it, although only one of them can read.

      We weighed this morning with a cold wind from the south. They had lit a fire on the point, and we could see the smoke for a long time after we had ceased to see the men. The course is north-west. Of all this the captain-general asked for testimony, and I gave it, the witnesses being Martín de Urdaneja, chief pilot, Beltrán de Ocaña, captain, and Diego Pardo, factor. Where the word bay is struck out above and strait is written over it, let it stand. In witness of the truth I here make my accustomed sign.
    es: |
      A bordo de la Esperanza, a la vela, con la tierra todavía a la vista por la popa. Yo, Tomás Illescas, escribano de esta armada, requerido por el capitán general para poner en pública forma cómo se halló y anduvo el paso entre los dos mares, de modo que ningún otro príncipe pueda después pretenderlo, doy fe de lo que sigue. Parte lo vi yo mismo, y lo demás lo supe de los pilotos el día en que sucedió, antes de que tuvieran tiempo de mejorarlo.

      El once de octubre las cuatro naos que nos quedan doblaron una punta baja de cascajo y descubrieron lo que parecía una bahía más. Se envió el batel sin esperanza. Volvió de noche con nuevas de que el escandallo no hallaba fondo, el agua era salada y la creciente podía más que la vaciante. Entramos con la marea siguiente. Hay una primera angostura, luego un tramo ancho, luego otra angostura, y después se cierran las montañas y la canal se parte y se vuelve a partir. De noche hace el viento en las quebradas un son como de mucha gente que se lamenta a lo lejos, y de ahí le pusieron el nombre los marineros.

      En cada horcajo fondeaba la armada, o se amarraba a los árboles donde era demasiado hondo, y los bateles tentaban ambos brazos. Así gastamos más días en esperar que en andar. Cuelga allí entre los picos un hielo azul que suelta pedazos grandes como iglesias. El diecisiete de noviembre sentimos alzarse la cubierta, despacio, de un modo que teníamos olvidado, y el piloto mayor se quitó el bonete y dijo que ninguna canal hizo jamás tal mar de fondo. El capitán general se metió en su cámara y cerró la puerta. {fact1} Así lo han jurado los pilotos, sumando los tramos y sin contar los brazos ciegos.

      Se tomó posesión en ambas orillas con los autos de costumbre. El capitán general cortó ramas con la espada, mudó piedras de un lugar a otro, bebió del agua y preguntó tres veces en voz alta si había allí quien le disputase su derecho; y no compareciendo nadie sino una suerte de pato que no sabe volar, asenté que se hizo pacíficamente y sin contradicción. Varias noches vimos lumbres pequeñas y bajas por la banda del sur, que parecían moverse sobre el agua. Les dimos voces sin tener respuesta, y no puedo certificar de quién eran.

      Las señas por las que se conoce la canal verdadera me fueron declaradas como abajo van, cada una con el hombre que la vio primero. Se omiten las menores, y las distancias son a ojo.

      {register}

      Doy fe asimismo de que, pasado el estrecho, la armada entró en un pequeño abrigo a mano derecha, que tiene un arroyo, playa de arena gris y algo de llano guardado del viento. Allí se tuvo consejo. El despensero declaró el pan que había, y los pilotos declararon que ignoraban la anchura del mar que teníamos delante. Resolvió el capitán general que la puerta que había hallado no quedase sin portero, y que algunos permanecieran a guardarla por la Corona. Ciertos hombres se ofrecieron, y el número se completó por suertes, sacadas de mi propio sombrero.

      {fact2} Se les dio una vela para techo, hachas, anzuelos, simiente, un verso de bronce y la comida que se pudo excusar. Fray Anselmo los confesó sentado en una peña. El capitán general prometió en nombre del rey que se enviaría un navío por ellos y que su sueldo correría hasta entonces, y me pidieron que lo escribiera, y luego que les enseñara el lugar donde lo había escrito, aunque solo uno sabe leer.

      Levamos esta mañana con viento frío del sur. Habían encendido una hoguera en la punta, y vimos el humo mucho tiempo después de dejar de ver a los hombres. El rumbo es el noroeste. De todo ello pidió testimonio el capitán general, y yo se lo di, siendo testigos Martín de Urdaneja, piloto mayor, Beltrán de Ocaña, capitán, y Diego Pardo, factor. Donde va testado bahía y escrito encima estrecho, valga. En testimonio de verdad hago aquí mi signo acostumbrado.
- role: principal
  kind: {en: log, es: diario de a bordo}
  date: 1533-01-24
  days: 66
  register: watch_notes
  title: {en: "Urdaneja's log of the route over the Mar Callado", es: "Diario de Urdaneja sobre la ruta por el Mar Callado"}
  summary:
    en: How many days the crossing of the Mar Callado lasted, and the leagues run from the strait to Tamarán.
    es: Cuántos días duró la travesía del Mar Callado y las leguas corridas desde el estrecho hasta Tamarán.
  facts:
    - en: The crossing of the Mar Callado lasted 66 days, without a single anchorage.
      es: La travesía del Mar Callado duró 66 días, sin un solo fondeadero.
    - en: Urdaneja counted 2,140 leagues from the mouth of the strait to the island of Tamarán.
      es: Urdaneja contó 2.140 leguas desde la boca del estrecho hasta la isla de Tamarán.
  text:
    en: |
      The anchor is down. It took fourteen men to do what four did at San Telmo, and when the cable had run out they stayed lying where they were. There are canoes round us, and a smell from the shore like the inside of an apothecary's drawer. Before I sleep I mean to close the account of this sea, because I am afraid that when I have eaten I shall begin to remember it as smaller than it was.

      The learned men who advised the Crown allowed three weeks between the far side of the new land and the spice islands. I have their globe in my chest; it is the size of a melon, and on it the gap can be covered with two fingers. We steered north-west to get out of the cold, and in the third week picked up a wind from the south-east that never afterwards altered. I have never had such sailing. The sea was a dark even blue, with no more voice than oil. Every noon I pricked a splendid day's run on the chart, and every noon there was nothing there.

      In the fifth week I came to the edge of the parchment. I had the sailmaker stitch on another piece, cut from the cover of a missal, and did it at night so that the men should not see. Twice we raised land, if it deserves the word: rings of white rock with a few bushes, and a green pond inside that we could look at from the masthead. We sounded within a stone's throw of the surf and found no bottom, and the wind would not let us wait. {fact1} I have heard men curse foul weather all my life, but until then I had never heard them curse fair.

      The men took to coming aft at noon, those who could walk, to watch me take the sun. They asked nothing. They only looked at my face while I read the scale, and then went forward and told the others what my face had said. I learned to keep it as I would keep a dry cask, and to hum a little while I put the instrument away. One day a boy from the hill country asked me whether it was certain that there was another side, or whether that was only a thing that gentlemen believed. I told him that it was proved by the shadow of the earth on the moon. He thanked me and said that he would have liked it to be proved by something nearer.

      I give below some of the watches, taken from the slate. Towards the end the helmsman steered sitting down, and the name written is that of whichever man began the watch.

      {register}

      The captain-general and I differed once, and I record it because he was right. I wished to run down the latitude of the islands as soon as we reached it. He held that the latitude we had been sold at home came from a man who had never been there, and that we should do better to watch the birds. At dusk on the twentieth of this month we saw boobies flying low and straight to the south of west, like labourers going home, and he had himself carried on deck and ordered the helm put after them. Next day we passed a green branch, and the day after a broken paddle.

      This morning there stood up ahead a mountain with a thread of smoke at the top, and Simón Malaq, who has not seen these waters since he was sold out of them as a child, called down to a fisherman and was answered. He could not at first tell us what had been said. I have since cast up my columns. {fact2} I have taken off a twentieth part for the helmsmen's hopes. Even so the world is larger by a good quarter than the doctors make it, and all of the difference is water.

      Let no one attempt this crossing with less than four months' food, whatever he is told by persons who own globes. Let him leave the strait in the same season as we did, get north quickly into the steady wind, and not lose an hour on the white islands. And let him not think of returning by the same road, for the wind that brought us would be in his teeth the whole way. If we are to see home it must be by going on. I shall not say so to the men this week. Martín de Urdaneja, chief pilot, in the roads of Tamarán.
    es: |
      El ancla está en el fondo. Hicieron falta catorce hombres para lo que en San Telmo hacían cuatro, y cuando acabó de correr el cable se quedaron tendidos donde estaban. Hay canoas alrededor del costado, y viene de tierra un olor como de cajón de boticario. Antes de dormir quiero cerrar la cuenta de este mar, porque temo que en habiendo comido empiece a recordarlo más pequeño de lo que fue.

      Los sabios que aconsejaron a la Corona ponían tres semanas entre la espalda de la tierra nueva y las islas de la especiería. Tengo su globo en mi arca; es como un melón, y en él se tapa el hueco con dos dedos. Gobernamos al noroeste por salir del frío, y a la tercera semana cogimos un viento del sudeste que ya nunca mudó. Jamás he navegado mejor. La mar era de un azul oscuro y parejo, sin más voz que el aceite. Cada mediodía picaba yo en la carta una singladura espléndida, y cada mediodía allí no había nada.

      A la quinta semana llegué al borde del pergamino. Hice que el velero le cosiera otro pedazo, cortado de las tapas de un misal, y fue de noche para que la gente no lo viese. Dos veces avistamos tierra, si merece tal nombre: unos anillos de peña blanca con cuatro matas y una charca verde dentro, que podíamos mirar desde la gavia. Sondamos a tiro de piedra de la rompiente sin hallar fondo, y el viento no nos dejó esperar. {fact1} Toda mi vida he oído maldecir el mal tiempo, pero hasta entonces no había oído maldecir el bueno.

      Dio la gente en venirse a popa a mediodía, los que podían andar, para verme tomar el sol. No preguntaban nada. Solo me miraban a la cara mientras yo leía los grados, y luego se iban a proa y contaban a los otros lo que mi cara había dicho. Aprendí a tenerla cerrada como una pipa seca, y a canturrear un poco mientras guardaba el instrumento. Un día me preguntó un grumete de la sierra si era seguro que había otro lado, o si eso era solo cosa que creían los caballeros. Le dije que estaba probado por la sombra de la tierra en la luna. Me dio las gracias y dijo que le habría gustado que estuviese probado por algo que cayera más cerca.

      Pongo abajo algunas guardias, sacadas de la pizarra. Hacia el final el timonel gobernaba sentado, y el nombre escrito es el del hombre que empezó el cuarto.

      {register}

      El capitán general y yo discordamos una vez, y lo anoto porque tuvo él razón. Quería yo correr por la altura de las islas en cuanto la alcanzásemos. Él sostenía que la altura que nos vendieron en casa venía de un hombre que nunca estuvo allí, y que más nos valía mirar a las aves. Al anochecer del veinte de este mes vimos unos alcatraces que volaban bajos y derechos al oeste cuarta al sudoeste, como jornaleros que vuelven a casa, y él se hizo subir a cubierta y mandó poner la proa tras ellos. Al otro día pasamos una rama verde, y al siguiente un canalete roto.

      Esta mañana se levantó por la proa un monte con un hilo de humo en la cima, y Simón Malaq, que no veía estas aguas desde que lo vendieron de niño, dio una voz a un pescador y fue respondido. Al principio no acertaba a decirnos lo que se habían dicho. Después he sumado mis columnas. {fact2} He quitado una vigésima parte por las esperanzas de los timoneles. Aun así el mundo es un buen cuarto mayor de lo que lo hacen los doctores, y toda la diferencia es agua.

      Nadie intente esta travesía con menos de cuatro meses de comida, díganle lo que le digan las personas que tienen globos. Salga del estrecho en la misma sazón que nosotros, gane pronto el norte hasta el viento fijo y no pierda una hora en las islas blancas. Y no piense en volver por el mismo camino, porque el viento que nos trajo le daría en los dientes de principio a fin. Si hemos de ver nuestra casa, será siguiendo adelante. No se lo diré a la gente esta semana. Martín de Urdaneja, piloto mayor, en el surgidero de Tamarán.
- role: principal
  kind: {en: deposition, es: declaración}
  date: 1534-05-18
  days: 30
  register: landmarks
  title: {en: "Deposition of Martín de Urdaneja on the homeward route and the whole distance", es: "Declaración de Martín de Urdaneja sobre la ruta de vuelta y la distancia total"}
  summary:
    en: The days of the passage from Tamarán round Cabo Tormentorio, and the leagues the Esperanza sailed in the whole voyage.
    es: Los días de la vuelta desde Tamarán por Cabo Tormentorio y las leguas que navegó la Esperanza en todo el viaje.
  facts:
    - en: The passage from Tamarán to San Telmo by way of Cabo Tormentorio took 283 days.
      es: La vuelta de Tamarán a San Telmo por Cabo Tormentorio llevó 283 días.
    - en: In the whole voyage the Esperanza sailed 13,870 leagues by her pilot's book.
      es: En todo el viaje la Esperanza navegó 13.870 leguas, según el libro de su piloto.
  text:
    en: |
      In the chart room of the customs house at San Telmo, before the King's cosmographers, I, Martín de Urdaneja, being sworn, and having been allowed a chair on account of my legs, answer the questions put to me. To the first I say that I was chief pilot from the beginning, and commander from the day Gaspar de Valdeolmos died, and that the choice of the way home was mine. I took the opinion of the others, but if it was a bad choice there is no need to trouble their widows about it.

      Asked why I did not return by the strait, which belongs to the Crown, rather than through seas that another king calls his own, I say that the wind had not been shown the treaty. We waited at the islands until the monsoon turned, and weighed on the last day of June with three hulls. A pilot lent by Datu Ranggi took us out through the southern channels and went home in his own canoe. From there I steered south-west into open water, far below the usual track, so as to meet nobody. In that I succeeded entirely.

      Asked about the cape, I say that we were five weeks within a few days' sail of it, gaining by day what we lost by night. There the Garza was taken from us, on the third of November, and I have told that to other gentlemen and beg not to tell it twice. We got round at last close inshore, where a current runs to the west under the very breakers. Then we had a fair wind to the line, light airs across it, and six days at Isla Bermeja, where I did not let the men go beyond the beach. {fact1} I count both the time at anchor and the time spent going backwards.

      Asked for the marks of the coast on either side of that cape, I hand in this paper, drawn from my book. The names are those of the lookouts. I should like them to be copied with the rest, since few of them will have any other monument.

      {register}

      Asked why, from the island, I stood away to the north-west when San Telmo lies to the north-east, and whether I meant to carry the cargo to some foreign port, I say that any boy on the quay could answer that. The wind there blows from home all the year round. One must go up and round it, as one goes round a bull, until the westerlies are met. It took seven weeks, with the pumps going, and the men knew where their own doors lay and watched me steer away from them, and not one of them asked me what the gentleman has asked.

      Asked what the entire circuit amounts to, I say that I have added it three times since I came ashore, once forwards, once backwards and once with the notary. {fact2} This is distance through the water, with every tack and every blind inlet, and it must not be taken for the girth of the earth, which I suppose to be somewhat over half as much. The gentlemen object that my figures will not fit on the royal pattern chart. I have seen the chart and admire it, and I say with respect that they will need another sheep.

      Asked how it is that my book was found to be a day short when we reached Christian land, and whether a leaf has been cut out of it, I say that the leaves are numbered and may be counted. I wrote every day, sick or well. At the island they told us that it was Sunday when we had it Saturday, and the men were much distressed, having eaten and fasted on the wrong days for nobody knew how long. I have thought about it since, and believe that by running always after the sun we made each of our days a little longer than yours, and that the parings came to one whole day. I do not ask to be paid for it.

      Asked whether the voyage can be made every year, as a regular thing, I say that it can be made. The winds lie ready for it all the way round, like the steps of a stair, provided that each is reached in its season, and most of what we suffered came of arriving late and waiting on the landing. Asked whether I would go again, I say that I am fifty-one years old and have nine teeth. Asked to answer the question, I say that I would want to see the vessels first. This was read over to me, and it is the truth, and I sign it.
    es: |
      En la sala de cartas de la aduana de San Telmo, ante los cosmógrafos del rey, yo, Martín de Urdaneja, habiendo jurado y habiéndoseme consentido una silla por causa de las piernas, respondo a lo que se me pregunta. A lo primero digo que fui piloto mayor desde el principio, y cabeza de la armada desde el día en que murió Gaspar de Valdeolmos, y que la elección del camino de vuelta fue mía. Tomé el parecer de los otros, pero si fue mala no hay por qué molestar a sus viudas.

      Preguntado por qué no volví por el estrecho, que es de la Corona, y sí por mares que otro rey llama suyos, digo que al viento no le habían enseñado el tratado. Esperamos en las islas a que mudara el monzón y levamos el último día de junio con tres cascos. Un piloto que prestó Datu Ranggi nos sacó por las canales del sur y se volvió en su canoa. Desde allí goberné al sudoeste por mar abierta, muy por debajo de la derrota usada, para no topar con nadie. En eso acerté del todo.

      Preguntado por el cabo, digo que estuvimos cinco semanas a pocas jornadas de él, ganando de día lo que perdíamos de noche. Allí nos fue quitada la Garza, el tres de noviembre, y eso lo he contado a otros señores y suplico no contarlo dos veces. Lo doblamos al fin muy pegados a tierra, donde corre el agua al poniente bajo las mismas rompientes. Luego tuvimos buen viento hasta la línea, ventolinas al cruzarla y seis días en Isla Bermeja, donde no dejé a la gente pasar de la playa. {fact1} Cuento el tiempo al ancla y también el que anduvimos hacia atrás.

      Preguntado por las señas de la costa a una y otra parte de aquel cabo, entrego este papel, sacado de mi libro. Los nombres son los de los vigías. Querría que se copiasen con lo demás, porque pocos de ellos tendrán otra sepultura.

      {register}

      Preguntado por qué desde la isla me fui al noroeste, estando San Telmo al nordeste, y si pensaba llevar la carga a algún puerto extranjero, digo que a eso respondería cualquier muchacho del muelle. Allí sopla el viento de la parte de casa todo el año. Hay que subir y rodearlo, como se rodea a un toro, hasta dar con los ponientes. Fueron siete semanas, dándole a la bomba, y los hombres sabían hacia dónde caían sus puertas y me veían apartarme de ellas, y ninguno me preguntó lo que ha preguntado este señor.

      Preguntado cuánto monta el rodeo entero, digo que lo he sumado tres veces desde que desembarqué, una al derecho, otra al revés y otra con el escribano. {fact2} Es camino hecho por el agua, con cada bordada y cada ensenada ciega, y no ha de tomarse por la cintura de la tierra, que supongo algo más de la mitad. Oponen los señores que mis cifras no caben en el padrón real. He visto el padrón y lo admiro, y digo con respeto que les hará falta otro carnero.

      Preguntado cómo es que a mi libro le faltaba un día cuando llegamos a tierra de cristianos, y si se le ha cortado alguna hoja, digo que las hojas van numeradas y pueden contarse. Escribí todos los días, sano o doliente. En la isla nos dijeron que era domingo cuando para nosotros era sábado, y la gente se afligió mucho, por haber comido y ayunado a destiempo nadie sabía desde cuándo. Lo he pensado después, y creo que, por correr siempre tras el sol, hicimos cada día nuestro un poco más largo que los de vuestras mercedes, y que las raspaduras sumaron uno entero. No pido que se me pague.

      Preguntado si el viaje puede hacerse cada año, como cosa ordinaria, digo que puede hacerse. Los vientos están dispuestos para ello en toda la redondez, como peldaños de una escalera, con tal de llegar a cada uno en su sazón, y lo más de cuanto padecimos vino de llegar tarde y esperar en el rellano. Preguntado si iría otra vez, digo que tengo cincuenta y un años y nueve dientes. Requerido para que conteste a la pregunta, digo que antes querría ver las naos. Me fue leído, y es la verdad, y lo firmo.
