- role: routine
  kind: {en: instruction, es: instrucción}
  date: 1531-08-10
  days: 40
  register: instruments
  title: {en: "Standing orders for the helmsmen and the boys who turn the glass", es: "Ordenanza para los timoneles y los pajes de la ampolleta"}
  summary:
    en: Rules of conduct at the tiller and the binnacle, with the work done on the gear in port.
    es: Reglas de conducta junto a la caña y la bitácora, con la labor hecha en los útiles en puerto.
  text:
    en: |
      These orders are to be read aloud at the mainmast of each vessel, and afterwards nailed up beside the tiller, where those who cannot read may at least be reminded that they exist. I have made them short, and have put nothing in them that I have not seen go wrong. Any man who thinks he knew it all before may show as much by doing it. They come from the chief pilot, and the captain-general has seen them and added the punishments.

      The helmsman shall come to his post with no iron about him. That means knife, spike, buckle, thimble, fishhook and the medal his mother gave him, if it is of the cheap sort. The needle is a weak-minded creature and will leave the pole for any nail that pays it attention. I once knew a caravel put ashore on a clear night by a man with a new dagger. Whether garlic on the breath also disturbs it is disputed among the learned, but it disturbs the pilot, who has to put his head into the same box.

      He who is relieved shall say the course aloud, and he who relieves shall say it back, and the first shall not let go until he has heard it. It is not enough to say the same as before, or as she goes. If a man has wandered from the course through sleep, or a bad sea, or thinking about something else, he shall tell the officer how far and for how long, and he shall not be struck for it. I can correct for a fool if I am told of him. What I cannot correct for is a fool who has steered the other way for a while to make it even.

      The boy at the glass shall turn it when the last grain has fallen and not before, and shall sing out the verse so that it is heard forward, and the lookout shall answer. He shall not warm the glass in his shirt, nor tap it, nor shake it, to make the watch go sooner. This is called eating sand. Every pinch so eaten is a piece of sea that we have crossed and that is not in my book, and at the end of a month it may amount to the distance between deep water and a reef. A boy found at it shall stand the next watch too, with a slow glass.

      So that nobody may blame his tools, everything has been gone over while we lay in the river, and I give here what was done and by whom.

      {register}

      The lamp in the binnacle is to be lit at sunset and is the only flame allowed below the poop after the cook's fire is drawn. Nobody shall borrow it to look for a die, a louse or a friend. Nobody shall dry stockings over it. The oil is not for eating, and has had something put in it to make sure. If it goes out, the helmsman shall call for a light and meanwhile steer by the feel of the wind on his neck, and shall not leave the tiller to attend to it himself, however near it seems.

      No one shall talk to the man at the helm except on duty, and gentlemen are asked to understand that this includes gentlemen. No one shall sit on the chart chest. When the pilot is taking the sun, no one shall walk between him and it, nor jog him, nor ask him where we are. If he wishes it known where we are he will say so. Those who keep a private reckoning for their own amusement may do so, but they shall not go about the deck comparing it with mine and shaking their heads.

      Whoever sees land, breakers, a light, a change in the colour of the water or anything he does not understand shall cry it at once, without waiting to be sure. I would rather be woken twenty times for a cloud than once by the keel. There is a pair of red breeches for the first man to sight each new coast, and no penalty for being mistaken, unless he is mistaken every night and always just before the end of his turn aloft.

      Lastly, at dusk and at dawn the slate is to be brought to me, wherever I am and whatever I am said to be doing, and it is not to be wiped until I have put my mark on it. A slate that has been sat upon, rained upon or used for cutting cheese is a day of the King's voyage destroyed. May God give us a good passage, and may each of you so behave as to leave Him as little as possible to do. Given aboard the Esperanza, in the river of San Telmo.
    es: |
      Esta ordenanza se leerá en voz alta al pie del palo mayor de cada nao y se clavará después junto a la caña, donde a los que no saben leer les recuerde al menos que existe. La he hecho corta, y nada he puesto en ella que no haya visto salir mal. Quien piense que ya lo sabía todo puede demostrarlo haciéndolo. Viene del piloto mayor, y el capitán general la ha visto y le ha añadido los castigos.

      El timonel acudirá a su puesto sin hierro alguno encima. Entiéndase cuchillo, pasador, hebilla, dedal, anzuelo y la medalla que le dio su madre, si es de las baratas. La aguja es criatura de poco seso y deja el polo por cualquier clavo que le haga caso. Yo conocí una carabela varada en noche clara por culpa de uno que estrenaba daga. Si el aliento de ajos la turba también es cosa disputada entre los doctos, pero turba al piloto, que ha de meter la cabeza en la misma caja.

      El que sale de guardia dirá el rumbo en alto, y el que entra lo repetirá, y el primero no soltará la caña hasta haberlo oído. No basta decir lo mismo que antes, ni así como va. Si alguno se ha apartado del rumbo por sueño, por un golpe de mar o por pensar en otra cosa, dirá al oficial cuánto y por cuánto tiempo, y no se le pegará por ello. A un necio puedo descontarlo si me avisan. Lo que no puedo descontar es un necio que ha gobernado un rato hacia el otro lado para quedar en paz.

      El paje de la ampolleta la volverá cuando haya caído el último grano y no antes, y cantará la copla de modo que se oiga a proa, y el vigía responderá. No la calentará en la camisa, ni le dará golpecitos, ni la sacudirá para que el cuarto pase más presto. A esto se llama comer arena. Cada pellizco así comido es un pedazo de mar que hemos andado y no está en mi libro, y al cabo de un mes puede montar lo que va del agua honda al arrecife. El paje a quien se coja en ello hará también el cuarto siguiente, con una ampolleta tarda.

      Para que nadie eche la culpa a la herramienta, todo se ha repasado mientras estábamos en el río, y pongo aquí lo que se hizo y por mano de quién.

      {register}

      La lantía de la bitácora se encenderá al ponerse el sol, y es la única llama consentida bajo la tolda después de apagado el fogón. Nadie la tomará prestada para buscar un dado, un piojo o un amigo. Nadie secará calzas encima. El aceite no es de comer, y se le ha echado una cosa para mayor seguridad. Si se apaga, el timonel pedirá lumbre y entretanto gobernará por el viento que sienta en el cogote, y no dejará la caña para remediarlo él mismo, por cerca que le parezca.

      Nadie hablará al del timón sino por cosa del servicio, y se ruega a los caballeros que entiendan que esto comprende a los caballeros. Nadie se sentará en el arca de las cartas. Cuando el piloto esté tomando el sol, nadie pasará entre los dos, ni le dará con el codo, ni le preguntará dónde estamos. Si quiere que se sepa dónde estamos, ya lo dirá. Los que echen punto por su cuenta para entretenerse pueden hacerlo, pero no andarán por cubierta comparándolo con el mío y meneando la cabeza.

      Quien vea tierra, rompientes, una luz, mudanza en el color del agua o cualquier cosa que no entienda, la cantará en seguida, sin esperar a estar seguro. Más quiero que me despierte veinte veces una nube que una sola la quilla. Hay unos calzones colorados para el primero que aviste cada costa nueva, y ninguna pena por equivocarse, salvo que uno se equivoque todas las noches y siempre poco antes de acabar su turno en la gavia.

      Por último, al anochecer y al alba se me traerá la pizarra, esté yo donde esté y digan lo que digan que estoy haciendo, y no se borrará hasta que le haya puesto mi señal. Pizarra en que alguien se ha sentado, o que se ha llovido, o que ha servido para partir queso, es un día del viaje del rey destruido. Dios nos dé buen pasaje, y pórtese cada cual de manera que le deje lo menos posible que hacer. Dada a bordo de la Esperanza, en el río de San Telmo.
- role: routine
  kind: {en: survey, es: reconocimiento}
  date: 1531-09-11
  days: 9
  register: soundings
  title: {en: "Nuño Ferreira's survey of the anchorage at Isla Bermeja", es: "Reconocimiento del surgidero de Isla Bermeja por Nuño Ferreira"}
  summary:
    en: Casts of the lead round the roadstead, with advice from a local fisherman.
    es: Sondas en torno al fondeadero, con los avisos de un pescador del lugar.
  text:
    en: |
      Because the Golondrina draws least water, and because her master is thought to have nothing to do, I was told to sound this roadstead while the others filled their casks. It has been used by Christians for sixty years and I supposed that it must be known. I find that it is known in the way a neighbour's wife is known: everybody has an opinion and nobody has been close. The chart they gave me shows an anchor drawn in the middle of the bay, and on that spot there is a rock.

      I took the skiff, four rowers and two lines, and hired for a real a day an old man who fishes here for parrot fish and has never been anywhere else. He does not hold with the lead. He sat in the stern with his eyes half shut and told me before each cast what it would bring up, and when I showed him the tallow he did not trouble to look. In nine days he was wrong once, and then he said that the bottom had been different in his father's time and he had been thinking of that.

      The island is a burnt mountain, and it goes down under the water as steeply as it goes up. There is only a narrow shelf on which an anchor can lie. A vessel that lets go too soon will find her cable hanging straight down like a bell rope, and one that lets go too late will be able to pick figs. The right moment is when the hermitage door comes in line with a white streak on the hill behind it. The hermit whitewashes the streak every spring, and expects something for it.

      We worked outward from the watering place in lines like the sticks of a fan, and then round the points on either side as far as the swell would let us. I changed the leadsman often, borrowing men from all the vessels, since they had better learn here than where it matters. These are the casts worth keeping.

      {register}

      The chief danger is the wind off the land. All day it blows from the sea, mild and regular, and a stranger thinks himself in a millpond. About two hours after midnight the cold air falls off the mountain all at once, with a noise like a cart tipping stones, and pushes him off the shelf into water where his anchor is only an ornament. The Santa Olalla went out in this manner on our third night, with everyone asleep, and was found at breakfast two leagues away. One should always carry a hawser to the shore.

      The second danger is the ground itself, which in places is a sort of black glass and will saw through a new cable between one tide and the next. The islanders float their cables with empty gourds tied on every few fathoms, so that they do not touch. I laughed at this on the first day and bought gourds on the fourth. The price had risen in the meantime. I recommend that any fleet coming after us should bring its own, or else laugh more quietly.

      There is a second anchorage on the north side, which the sugar boats use in summer, and I walked over the ridge to look at it. It has better ground but no water, and the path down is such that the casks would have to be lowered on ropes, together with whoever was to fill them. Two wrecks are lying there side by side. I was told that the second was steering by the first, having taken her for a vessel at anchor.

      The tide rises about the height of a man's chest at the full moon and is of no importance, except at the landing, where it covers the only flat stone. With the wind in the south no one should stay here an hour. The old man says that it gives warning, for the goats come down from the tops and the island to the east looks near enough to spit on. When he sees that, he carries his boat up to the churchyard and ties it to his wife's grave, which is the heaviest thing he owns.

      I asked him what lay to the south, since he has looked that way all his life. He said that there was more of the same, and that he had seen a good many go down there with flags on. I asked how many he had seen come back, and he said that perhaps they came back by night. I have paid him nine reals and a knife, for which I should like to be repaid, and have moved the anchor on the chart. Nuño Ferreira, master.
    es: |
      Como la Golondrina es la que menos agua pide, y como se piensa que su maestre no tiene nada que hacer, me mandaron sondar este surgidero mientras los demás henchían sus pipas. Hace sesenta años que lo usan cristianos, y yo lo daba por conocido. Hallo que se le conoce como a la mujer del vecino: todos tienen opinión y nadie se ha arrimado. La carta que me dieron trae un ancla dibujada en mitad de la bahía, y en ese sitio hay una peña.

      Tomé el esquife, cuatro remeros y dos sondalezas, y alquilé a real por día a un viejo que pesca aquí con nasa y no ha estado nunca en otra parte. No es amigo del escandallo. Iba sentado a popa con los ojos entornados y me decía antes de cada sonda lo que había de subir, y cuando le enseñaba el sebo no se molestaba en mirarlo. En nueve días erró una vez, y entonces dijo que el fondo era otro en tiempos de su padre y que estaba pensando en aquel.

      La isla es un monte quemado, y baja por debajo del agua tan a pique como sube. No hay más que una repisa angosta donde pueda asentar un ancla. La nao que dé fondo demasiado pronto verá su cable colgando derecho como soga de campana, y la que lo dé demasiado tarde podrá coger higos. El punto justo es cuando la puerta de la ermita se enfila con una raya blanca que hay detrás en el cerro. El ermitaño encala la raya cada primavera, y espera algo por ello.

      Fuimos saliendo desde la aguada en líneas como varillas de abanico, y luego rodeamos las puntas de ambos lados hasta donde nos dejó la resaca. Mudé a menudo de sondador, pidiendo gente prestada a todas las naos, porque más vale que aprendan aquí que donde importe. Estas son las sondas que merecen guardarse.

      {register}

      El mayor peligro es el terral. Todo el día sopla de la mar, manso y parejo, y el forastero se cree en una alberca. A eso de dos horas después de medianoche se desploma de golpe el aire frío de la montaña, con ruido de carro que vuelca piedras, y lo empuja fuera de la repisa, a un agua donde el ancla le sirve de adorno. Así se nos fue la Santa Olalla la tercera noche, con todos dormidos, y a la hora del almuerzo la hallaron a dos leguas. Conviene dar siempre un calabrote a tierra.

      El segundo peligro es el fondo mismo, que a trechos es una especie de vidrio negro y sierra un cable nuevo de una marea a otra. Los isleños aboyan los suyos con calabazas vacías, atadas cada pocas brazas, para que no toquen. Yo me reí de ello el primer día y compré calabazas el cuarto. El precio había subido entretanto. Recomiendo a cualquier armada que venga detrás que traiga las suyas, o bien que se ría más bajo.

      Hay otro fondeadero por la banda del norte, que usan en verano los barcos del azúcar, y pasé la loma a pie para verlo. Tiene mejor tenedero, pero no agua, y la bajada es tal que habría que descolgar las pipas con sogas, junto con quien hubiera de henchirlas. Hay allí dos cascos perdidos, uno al lado del otro. Me contaron que el segundo venía gobernando por el primero, al que tomó por una nao fondeada.

      La marea sube en luna llena como hasta el pecho de un hombre y no tiene importancia, salvo en el desembarcadero, donde cubre la única piedra llana. Con viento del sur nadie debe parar aquí una hora. Dice el viejo que avisa, porque las cabras bajan de las cumbres y la isla de levante se ve tan cerca que se le podría escupir. Cuando él ve eso, sube la barca al camposanto y la amarra a la sepultura de su mujer, que es lo más pesado que posee.

      Le pregunté qué había hacia el sur, ya que lleva toda la vida mirando para allá. Dijo que más de lo mismo, y que había visto bajar a bastantes con sus banderas puestas. Le pregunté a cuántos había visto volver, y dijo que a lo mejor volvían de noche. Le he pagado nueve reales y un cuchillo, que me gustaría que se me abonasen, y he mudado de sitio el ancla de la carta. Nuño Ferreira, maestre.
- role: routine
  kind: {en: notebook, es: cuaderno}
  date: 1531-12-24
  days: 24
  register: instruments
  title: {en: "Notebook of a pilot's apprentice at Bahía de los Loros", es: "Cuaderno de un aprendiz de piloto en Bahía de los Loros"}
  summary:
    en: A boy's lessons in taking the sun, and the chores of the pilots' workshop on the beach.
    es: Las lecciones de un muchacho para tomar el sol y las faenas del taller de los pilotos en la playa.
  text:
    en: |
      My master says that I am to write down what I have learned, because then he will be able to see what I have not. I am Andresillo, fourteen years old or near it, and I was given to the chief pilot by my uncle in settlement of something. Until we came to this bay I only carried the astrolabe. Now that we are on land, where it keeps still, I am allowed to look through it, though not through it exactly, since that is how the last boy hurt his eye.

      The way is this. You hang it from your thumb by the ring and do not grip. You turn the rule until the sun goes in at the top hole and comes out at the bottom one, and makes a small seed of light. You begin before noon and follow him up, and he goes slower and slower, like a man carrying a sack upstairs, and then he stops. That is the height. You must not say it yet, because he may go up a hair more. When he has certainly begun to come down you say it, and your master says another number, and his is the one that is written.

      Then comes the book, which tells how far the sun is from the line on each day of four years. If the sun and your shadow are on one side you add, and if on the other you take away, and if you have crossed the line it is all backwards. I did it on Monday and found that we were in the kingdom of France. My master did not beat me. He asked me to look round at the palm trees and the people with no clothes, and to say whether I noticed anything, and told me that a pilot should always do this after arithmetic.

      We have a workshop under a sail at the top of the beach, and the gear of all five vessels has been brought there to be put right after the damp. Men are lent to us by the day. It is my duty to keep the list of what each one does and to time him by the glass, which does not make me liked.

      {register}

      The lodestone is kept in a bag round my master's neck and I have been let hold it once. It is an ugly brown thing like a piece of burnt loaf. It has to be given iron filings to lie in or it pines. I asked how it knows where the north is when we cannot even see the star from here, and he said that some think there is a mountain, and some think it is a kind of love. I asked which he thought. He said he thought that the needle was half a point out in this bay and that I should write that down instead.

      The people of the country come every day to watch. One old man has understood quite well what we are doing, and he brought a stick and set it upright in the sand and showed us that at noon it has scarcely any shadow, and then showed with his hand where the shadow will be when the fruit is ripe. My master got down on his knees and measured it, and afterwards was silent, and gave him a pair of scissors. He told me that the stick was as good as the astrolabe and had cost the Crown less.

      I have also learned the thirty-two winds in order both ways, and how many leagues must be run on each to raise a degree, and to find the hour of high water from the age of the moon by counting on the joints of my thumb. I have learned that when a captain asks if you are sure, you say yes, and when another pilot asks, you say no. I have not learned how to tell how far east or west we are. I asked when we should come to that lesson, and he said that if I ever came to it I was to wake him.

      At night we lie on our backs on the sand and he shows me the new stars with a stick. They have no names yet, so he lets me give some. I have named the Frying Pan, the Lame Dog and my Aunt. He says that they will not be adopted, but I have heard him tell the pilot of the Garza to look a little to the left of the Aunt.

      Yesterday my height and his were the same. He looked at mine for a good while, and took his own again, although the sun had gone by, and then said that the instrument must be getting worn. But at supper he gave me the end of his cheese. Tomorrow is Christmas and there will be no sun taken, and in three days we go on. A parrot has eaten part of the table for February, and I am to say that it was not my fault, but it was.
    es: |
      Dice mi amo que escriba lo que he aprendido, porque así podrá ver lo que no. Soy Andresillo, de catorce años o por ahí, y mi tío me dio al piloto mayor en pago de no sé qué. Hasta que llegamos a esta bahía yo solo cargaba el astrolabio. Ahora que estamos en tierra, donde se está quieto, me dejan mirar por él, aunque no por él justamente, que así fue como se dañó el ojo el muchacho de antes.

      La manera es esta. Se cuelga del pulgar por la anilla, sin apretar. Se mueve la regla hasta que el sol entra por el agujero de arriba y sale por el de abajo y hace una semillita de luz. Se empieza antes de mediodía y se le va siguiendo, y él sube cada vez más despacio, como quien lleva un costal escaleras arriba, y luego se para. Esa es la altura. Todavía no hay que decirla, porque puede subir un pelo más. Cuando de cierto ha empezado a bajar, uno la dice, y el amo dice otro número, y el suyo es el que se escribe.

      Luego viene el libro, que trae cuánto se aparta el sol de la línea cada día de cuatro años. Si el sol y la sombra caen de un lado se suma, y si del otro se resta, y si se ha pasado la línea es todo al revés. Yo lo hice el lunes y saqué que estábamos en el reino de Francia. Mi amo no me pegó. Me pidió que mirase alrededor las palmas y la gente sin ropa y que dijera si notaba algo, y me advirtió que un piloto debe hacer eso siempre después de las cuentas.

      Tenemos un taller debajo de una vela en lo alto de la playa, y allí se han traído los útiles de las cinco naos para componerlos de la humedad. Nos prestan hombres por días. A mí me toca llevar la lista de lo que hace cada uno y medirle el tiempo con la ampolleta, con lo cual no me hago querer.

      {register}

      La piedra imán la lleva mi amo al cuello en una bolsa, y una vez me la ha dejado tener. Es una cosa parda y fea, como un pedazo de hogaza quemada. Hay que darle limaduras de hierro en que acostarse, porque si no se pone mustia. Pregunté cómo sabe dónde está el norte si desde aquí ni se ve la estrella, y me dijo que unos piensan que hay una montaña y otros que es una manera de amor. Le pregunté qué pensaba él. Dijo que pensaba que en esta bahía la aguja se desvía media cuarta y que mejor apuntase eso.

      La gente del país viene todos los días a mirar. Un viejo ha entendido muy bien lo que hacemos, y trajo un palo y lo hincó derecho en la arena y nos mostró que a mediodía apenas da sombra, y luego señaló con la mano dónde caerá la sombra cuando madure la fruta. Mi amo se puso de rodillas y lo midió, y después se quedó callado y le dio unas tijeras. A mí me dijo que el palo era tan bueno como el astrolabio y le había costado menos a la Corona.

      He aprendido también los treinta y dos vientos por su orden, al derecho y al revés, y cuántas leguas hay que correr por cada uno para ganar un grado, y a sacar la hora de la pleamar por la edad de la luna contando en las coyunturas del pulgar. He aprendido que cuando un capitán pregunta si estás seguro se dice que sí, y cuando lo pregunta otro piloto se dice que no. No he aprendido a saber cuánto estamos al este o al oeste. Pregunté cuándo llegaríamos a esa lección, y dijo que si yo llegaba algún día lo despertase.

      De noche nos tendemos boca arriba en la arena y me enseña con un palo las estrellas nuevas. Como aún no tienen nombre, me deja poner algunos. Yo he puesto la Sartén, el Perro Cojo y mi Tía. Dice que no los admitirán, pero le he oído decir al piloto de la Garza que mirase un poco a la izquierda de la Tía.

      Ayer mi altura y la suya salieron iguales. Estuvo un buen rato mirando la mía, y volvió a tomar la suya, aunque ya se había pasado el sol, y luego dijo que el instrumento debía de estar gastándose. Pero en la cena me dio la punta de su queso. Mañana es Navidad y no se tomará el sol, y dentro de tres días seguimos. Un loro se ha comido parte de la tabla de febrero, y tengo que decir que no fue culpa mía, pero sí fue.
- role: routine
  kind: {en: log, es: diario de a bordo}
  date: 1532-01-30
  days: 33
  register: watch_notes
  title: {en: "Watch book of the mate of the Santa Olalla", es: "Libro de guardias del contramaestre de la Santa Olalla"}
  summary:
    en: A month of keeping station at the tail of the fleet in a slow vessel.
    es: Un mes guardando el puesto a la cola de la armada en un casco pesado.
  text:
    en: |
      I have been asked by the flagship, through the trumpet and before everybody, why the Santa Olalla is always last. I could not make the answer carry against the wind, so I am putting it in this book, where it will keep. I have been mate of her for six years, in the salt business and now in this, and I am fonder of her than of most people. But she was built to sit on the mud and be loaded from carts, and she has never seen the need for anything else.

      She is as broad forward as she is in the middle. With the wind behind she pushes a heap of water before her like a pig with its nose in the bran, and with the wind on the side she goes about as fast sideways as ahead. To make good the course that is given out, I must point her a point and a half above it, and then I am hailed and asked where I think I am going. If I point her as the others point, I am not hailed, because by morning I am too far off to hear.

      Since we left the bay of the parrots the fleet has kept well out from the land, to clear the shoals, and has made southing as fast as it could. For the others this has been a holiday. They take in their topsails at dusk and go along easily under the courses, and their people sleep. We carry everything all night, with a blanket laced under the spritsail, and come up with them at dawn, red in the eyes, just as they are shaking out their canvas and remarking that it is a fine day for getting on.

      Here are the watches as I have them. Let anyone compare the leagues with the sail carried, and say whether it is the men who are idle.

      {register}

      We have tried all the remedies. We have raked the mainmast aft and raked it forward again. We have slackened the shrouds, on the advice of one man, and set them up like lute strings on the advice of another. We have hung the sea chests in slings so that they might swing her along. We wet the sails with a scoop from morning to night. The only thing that ever made a difference was when the cook moved his firewood, and she gained half a league in a watch, and he has since burnt the wood and cannot remember where it was.

      There is an art in following a lantern that those who carry it know nothing of. From astern it is a spark that is there on the top of each sea and gone in the hollow, and after an hour's staring a man sees three of them. Twice we have followed a star. On the night of Saint Sebastian we lost it entirely, and I held on by the smell of the Garza, whose people were frying fish. I ask that the flagship be less sparing of her pine knots, and that when she means to alter course she should show the second light for longer than it takes to sneeze.

      I will say this for the last place, that one sees things. All that the other four let fall comes by us in the end, and we have picked up two buckets, an oar, a hen coop with the hen, and a ship's boy from the Trinidad Menor who had not yet been missed. We also see the weather before they do when it comes from the north. Nobody has thanked us for the boy. I mention it only because it is said that we contribute nothing to the enterprise.

      Our pilot has a grievance of his own, which he wishes me to add. When the flagship heaves to at noon to take the sun, we are still hurrying up from astern, and by the time we arrive the sun is over and the fleet is filling away again. He has therefore to take it on the run, wedged between two casks, with a man holding his belt. He says that he has not had a quiet noon since the river, and would like one before he dies.

      The water has turned from blue to a cold green this week, and there are great birds about with wings like oars, that follow us all day without a stroke. The nights are drawing in a little already. The swell from the south is longer than any I ever saw, and the others, being sharp, put their noses into it and come up streaming, while the old woman goes over it dry as a duck. There may be weather ahead in which it is no disgrace to be shaped like a trough. If so I shall borrow a trumpet.
    es: |
      Me han preguntado desde la capitana, con la bocina y delante de todos, por qué la Santa Olalla va siempre la última. No pude hacer llegar la respuesta contra el viento, y así la pongo en este libro, donde no se echará a perder. Llevo seis años de contramaestre en ella, antes en la sal y ahora en esto, y le tengo más cariño que a la mayoría de las personas. Pero la hicieron para sentarse en el fango y que la cargasen desde carros, y nunca ha visto necesidad de otra cosa.

      Es tan ancha de proa como de en medio. Con viento en popa empuja un montón de agua, como cerdo con el hocico en el salvado, y con viento de costado anda casi tanto de lado como hacia delante. Para hacer bueno el rumbo que nos dan tengo que ponerla cuarta y media más arriba, y entonces me dan voces preguntando adónde pienso que voy. Si la pongo como las otras no me dan voces, porque a la mañana estoy demasiado lejos para oírlas.

      Desde que salimos de la bahía de los loros la armada se ha tenido bien afuera, por librar los bajos, y ha ganado sur cuanto ha podido. Para los demás ha sido una fiesta. Aferran las gavias al anochecer y van descansados con los papahígos, y su gente duerme. Nosotros lo llevamos todo largo la noche entera, con una manta cosida bajo la cebadera, y los alcanzamos al alba, con los ojos colorados, justo cuando ellos largan trapo y comentan que hace buen día para adelantar.

      Aquí van las guardias como las tengo. Compare quien quiera las leguas con la vela que se llevó, y diga si son los hombres los holgazanes.

      {register}

      Hemos probado todos los remedios. Hemos dado caída a popa al palo mayor y lo hemos vuelto a echar a proa. Hemos aflojado los obenques por consejo de uno y los hemos templado como cuerdas de vihuela por consejo de otro. Hemos colgado las arcas en eslingas para que con el vaivén la ayudasen. Mojamos las velas con el vertedor de la mañana a la noche. Lo único que se ha notado fue una vez que el cocinero mudó la leña y ganamos media legua en un cuarto, y después ha quemado la leña y no se acuerda de dónde estaba.

      Seguir un farol tiene su arte, de la que nada saben los que lo llevan. Desde atrás es una chispa que está en lo alto de cada ola y falta en el seno, y a la hora de mirarla ve uno tres. Dos veces hemos seguido a una estrella. La noche de San Sebastián lo perdimos del todo, y me sostuve por el olor de la Garza, donde estaban friendo pescado. Pido que la capitana escatime menos las teas y que, cuando piense mudar de rumbo, enseñe la segunda luz más tiempo del que dura un estornudo.

      Diré en favor del último puesto que se ven cosas. Todo lo que dejan caer las otras cuatro acaba pasando por nuestro lado, y llevamos recogidos dos baldes, un remo, un gallinero con su gallina y un paje de la Trinidad Menor a quien aún no habían echado de menos. También vemos el tiempo antes que ellos cuando viene del norte. Nadie nos ha dado las gracias por el paje. Lo menciono solo porque se dice que no aportamos nada a la empresa.

      Nuestro piloto tiene su propio agravio, y quiere que lo añada. Cuando la capitana se pone al pairo a mediodía para tomar el sol, nosotros venimos todavía apretando por la popa, y cuando llegamos ya se acabó el sol y la armada vuelve a marear. Tiene, pues, que tomarlo a la carrera, encajado entre dos pipas y con un hombre asiéndolo del cinto. Dice que no ha tenido un mediodía tranquilo desde el río, y que le gustaría tener uno antes de morirse.

      Esta semana el agua ha pasado de azul a un verde frío, y andan unas aves grandes, con alas como remos, que nos siguen todo el día sin dar un aletazo. Ya acortan un poco las tardes. La mar del sur es la más larga que he visto, y las otras, como son finas, meten en ella las narices y salen chorreando, mientras la vieja le pasa por encima seca como un pato. Puede que venga un tiempo en que no sea deshonra tener hechura de artesa. Si viene, pediré prestada una bocina.
- role: routine
  kind: {en: report, es: relación}
  date: 1532-07-20
  days: 40
  register: soundings
  title: {en: "Report of the tide watcher at Puerto Quebranto", es: "Relación del guarda de mareas de Puerto Quebranto"}
  summary:
    en: The rise and fall of the water at a marked pole, and the depths found by the skiff on quiet days.
    es: El subir y bajar del agua en una vara marcada y los fondos hallados por el esquife en días de bonanza.
  text:
    en: |
      I was given this post because I hurt my foot and could not cut wood. A spare topmast has been planted at the edge of the lowest ebb, with a band of tar at every span and a band of red lead at every fathom, and I sit in a hut made of turf and a hatch cover and look at it. When the water stops rising I make a mark, and when it stops falling I make another. The chief pilot comes on Saturdays to collect the marks. I have now been looking at the pole for longer than I courted my wife.

      The first thing to report is that the pole was too short. At the new moon the sea went over the top of it and came on up the beach and into the hut, and I made that day's mark from the roof. We have since fished an oar to it. Nobody from our coast would credit the tides here. A vessel that is floating in the morning with a church's depth beneath her may be walked round in the afternoon, and the flood comes back across the flats as fast as a man trots, with a lip of dirty ice on it, hissing.

      The second thing is that it keeps time. I had always thought of the sea as doing what it liked, but it is as regular as a canon. It comes each day later than the day before by about a glass and a half, and it is greatest not on the day of the full moon but on the second day after, as though the order took that long to arrive. A strong west wind will hold it back by three spans. I can now say on Monday what it will do on Friday, and I have won a pair of mittens by this from a gunner.

      On days when it is calm enough the skiff goes out at slack water to sound the harbour and the approaches, and I signal from the pole with a rag so that they know what to allow. They bring their figures to me to be kept dry. I copy them here.

      {register}

      From these it appears that the bottom does not stay where it is put. The bank inside the mouth has crept a good boat's length to the north since we came in, and there is now a hole where the flagship's people used to gather mussels. I think that the ebb digs and the flood fills, and that they do not consult. Whoever takes the fleet out in spring should not trust the marks by which we entered, but should have the channel buoyed afresh that same week, and go at the last of the flood, when a mistake will be gentler.

      The night tides are the hardest part, since it is night for sixteen hours. I have a lantern on a long cane which I hold out towards the pole, and when it blows out I wade in and feel for the bands, the tar being smoother than the wood. I was told that I might guess the night ones if the weather was very bad. I have not done so, and where I missed one I have left a space. There are five spaces, of which four are snow and one is the feast of Saint John, when someone brought me wine.

      The carpenters are the only people who consult me. They come to ask on what day they may lay a hull on the beach and be sure of floating her off again, and they stand outside the hut with their caps on while I look through my marks. Once they did not ask, and put the Garza up at the very top of the springs, and she stayed there a fortnight with the birds walking round her.

      A sea wolf has taken to hauling out beside the hut. He is an old one with a torn lip, and he watches the pole too, having seen me do it and supposing that something will come of it. I have not reported him to the steward. He goes off the rock a little before the turn of the tide, every time, without any marks or bands, and on two occasions when we disagreed I found afterwards that my glass had been stopped by the frost.

      The pilot asked me last Saturday whether I had formed any notion of where so much water comes from. I said that the flood arrives from the south, always, and arrives in a hurry, like someone who has been squeezed through a door. He made me say it again, and then he sat down in my hut, which he had never done, and stayed looking south until the tide had turned and I had to ask him to move his head. My foot is now well, but I would as soon go on with this as be given something else.
    es: |
      Me dieron este puesto porque me lastimé un pie y no podía cortar leña. Han plantado un mastelero de respeto en el borde de la mayor bajamar, con una faja de alquitrán a cada palmo y otra de almagre a cada braza, y yo me siento en una choza hecha de tepes y un cuartel de escotilla y lo miro. Cuando el agua deja de subir hago una raya, y cuando deja de bajar hago otra. El piloto mayor viene los sábados a recoger las rayas. Llevo ya más tiempo mirando la vara del que rondé a mi mujer.

      Lo primero que he de decir es que la vara era corta. Con la luna nueva la mar le pasó por encima y siguió playa arriba y se metió en la choza, y la raya de aquel día la hice desde el tejado. Después le hemos empalmado un remo. Nadie de nuestra costa creería las mareas de aquí. A una nao que por la mañana flota con una iglesia de agua debajo se le puede dar la vuelta a pie por la tarde, y la creciente vuelve por los llanos al trote de un hombre, silbando, con un labio de hielo sucio.

      Lo segundo es que guarda sus horas. Yo siempre había pensado que la mar hacía lo que quería, pero es puntual como un canónigo. Viene cada día más tarde que el anterior cosa de ampolleta y media, y no es mayor el día de la luna llena, sino dos después, como si la orden tardase eso en llegar. Un poniente recio la detiene tres palmos. Ya sé decir el lunes lo que hará el viernes, y con eso le he ganado unas manoplas a un lombardero.

      Los días de bastante bonanza sale el esquife con el agua parada a sondar el puerto y sus entradas, y yo les hago señas con un trapo desde la vara para que sepan cuánto descontar. Me traen sus cifras para que las guarde en seco. Aquí las copio.

      {register}

      De ellas se saca que el fondo no se queda donde lo ponen. El banco de dentro de la boca se ha corrido al norte su buen largo de batel desde que entramos, y hay ahora una poza donde los de la capitana cogían mejillones. Pienso que la vaciante cava y la creciente rellena, y que no se consultan. Quien saque la armada en primavera no debe fiarse de las marcas por donde entramos, sino hacer aboyar de nuevo la canal esa misma semana y salir con lo último de la creciente, cuando un yerro será más blando.

      Lo más duro son las mareas de noche, porque es de noche dieciséis horas. Tengo una linterna en una caña larga que alargo hacia la vara, y cuando se me apaga entro en el agua y busco las fajas a tientas, pues el alquitrán es más liso que la madera. Me dijeron que con muy mal tiempo podía poner las de noche a ojo. No lo he hecho, y donde perdí una he dejado un blanco. Hay cinco blancos, de los cuales cuatro son nieve y uno el día de San Juan, que me trajeron vino.

      Los carpinteros son los únicos que me consultan. Vienen a preguntar qué día pueden varar un casco en la playa con seguridad de volver a ponerlo a flote, y aguardan fuera de la choza, sin quitarse el bonete, mientras yo repaso mis rayas. Una vez no preguntaron, y subieron la Garza en lo más alto de las aguas vivas, y allí se estuvo quince días con los pájaros paseándole alrededor.

      Un lobo marino ha dado en echarse junto a la choza. Es viejo, con el labio rajado, y también él mira la vara, porque me ha visto hacerlo y supone que algo saldrá de ahí. No he dado parte de él al despensero. Se tira de la peña un poco antes de mudar la marea, todas las veces, sin rayas ni fajas, y en dos ocasiones en que no estuvimos de acuerdo hallé después que la helada me había parado la ampolleta.

      El sábado pasado me preguntó el piloto si me había hecho alguna idea de dónde viene tanta agua. Le dije que la creciente llega del sur, siempre, y llega con prisa, como quien ha pasado apretado por una puerta. Me lo hizo repetir, y luego se sentó en mi choza, cosa que nunca había hecho, y se quedó mirando al sur hasta que mudó la marea y tuve que pedirle que apartase la cabeza. Ya tengo el pie bueno, pero de mejor gana seguiría en esto que en otra cosa.
- role: routine
  kind: {en: inventory, es: inventario}
  date: 1532-08-18
  days: 50
  register: instruments
  title: {en: "Inspection of the chart chests at the end of the winter", es: "Visita de las arcas de cartas al acabar la invernada"}
  summary:
    en: What frost and damp did to the needles, glasses and parchments, and how they were mended.
    es: Lo que el hielo y la humedad hicieron en agujas, ampolletas y pergaminos, y cómo se compusieron.
  text:
    en: |
      By order of the captain-general, the chests of the pilots were brought to the forge hut, that being the only place where ink stays liquid, and were opened one after another in my presence. I am the notary's second clerk and know nothing of the art, so I have described each object as it looked to me and afterwards asked what it was. The pilots stood round with their arms folded, each watching the others' chests as women watch one another's washing.

      Of the charts, those that were rolled have fared better than those that were folded. All have shrunk in the cold and swelled again in the smoke, and not equally, so that on one of them the way home is now shorter by some forty leagues, and its owner was offered money for it. A green fur has grown on the parts where the painter used most gum, namely the flags and the elephants. The coast we are actually on has suffered no harm, since it is not there.

      Of the sandglasses, about one in three is broken or lame. The frost gets into the wax at the waist, and the breath of the cabin follows it, and then the sand goes through in lumps, or stops to think. Others have the opposite fault, having worn their throats wide with so much running, and get through a half hour in what the chaplain judges to be five and twenty minutes. The men know very well which these are and have given them pet names. It was with difficulty that they were got to hand them in.

      What could be mended has been mended during these last weeks, by seamen chosen for having some feeling left in their fingers. The tally is as follows, and the time is noted because they were promised a place by the fire for as long as the work lasted.

      {register}

      Of the needles, all were found sluggish, and one had given up altogether and pointed wherever it was last put. They have been stroked with the stone and have revived. I was surprised to learn that the thing on which all our lives depend is a bit of bent wire stuck under a piece of pasteboard, and that it costs less than a hen. I said so, and the chief pilot replied that he had often had the same thought about the neck of a man, and that I should get on with my list.

      There was also opened the small chest that came ashore from the Golondrina, which had been three days in the surf. It held a quadrant, a pair of dividers rusted shut, a comb, and a book of which the leaves had become one leaf. A seaman who was once a bookbinder's boy has been parting them with a wet thread, at the rate of two or three in a day, and some bearings have been recovered of the shore to the south, where none of the rest of us has been. These have been copied four times. The comb was given to the man who carried the chest.

      A dispute arose over a brass astrolabe, which two pilots claimed, each pointing to the same scratch as his private mark. It was settled by asking them separately what its error was. One said that it had none. The other said that it read a third of a degree high in the morning, and that you had to flick the ring, and it was adjudged to him, as in the case before Solomon. The loser has been given a wooden one and says that he always preferred wood.

      Certain things were found in the chests that do not belong to navigation, namely a cheese rind, a pack of cards, a woman's sleeve and a dried sea horse. The owners of the last three declared that they were for wrapping, for reckoning and for foretelling rain, and I have so entered them. Nobody would own to the rind, and while I was asking it disappeared.

      The whole has now been divided afresh among the four vessels, so that each has three needles, eight glasses, two charts and one means of taking the sun, and no single wreck can leave the others blind. The remainder stays in the flagship under seal. Six clean skins are set apart for whatever is to be discovered, and the captain-general, on being asked whether six would be enough, said that he would be content to need one. The chests were then locked and carried back over the ice, and I was allowed to stay until my pen had dried.
    es: |
      Por orden del capitán general se trajeron las arcas de los pilotos a la choza de la fragua, que es el único lugar donde la tinta se mantiene líquida, y se abrieron una tras otra en mi presencia. Soy el segundo oficial del escribano y no sé nada del arte, de modo que he descrito cada objeto según me parecía y después he preguntado qué era. Los pilotos estaban en corro, cruzados de brazos, mirando cada uno las arcas ajenas como miran las vecinas la colada de las otras.

      De las cartas, han librado mejor las arrolladas que las dobladas. Todas han encogido con el frío y vuelto a hincharse con el humo, y no por igual, de suerte que en una el camino de casa es ahora unas cuarenta leguas más corto, y a su dueño le ofrecieron dinero por ella. Ha nacido un vello verde en las partes donde el pintor gastó más goma, a saber, las banderas y los elefantes. La costa en que de hecho estamos no ha padecido daño, porque no viene.

      De las ampolletas, una de cada tres está rota o coja. La helada se mete en la cera de la cintura, y tras ella el vaho de la cámara, y entonces la arena pasa a grumos o se para a pensar. Otras tienen el vicio contrario, por habérseles ensanchado la garganta de tanto correr, y despachan la media hora en lo que el capellán juzga veinticinco minutos. La gente sabe muy bien cuáles son y les tiene puestos nombres cariñosos. Costó trabajo conseguir que las entregasen.

      Lo que tenía compostura se ha compuesto en estas últimas semanas, por marineros escogidos entre los que conservan algún tacto en los dedos. La cuenta es la que sigue, y se anota el tiempo porque se les prometió sitio a la lumbre mientras durase la obra.

      {register}

      De las agujas, todas se hallaron perezosas, y una se había rendido del todo y señalaba hacia donde la dejaran. Se les ha pasado la piedra y han vuelto en sí. Me admiró saber que aquello de que penden todas nuestras vidas es un alambrillo doblado pegado bajo un cartón, y que cuesta menos que una gallina. Lo dije, y el piloto mayor respondió que él había pensado muchas veces lo mismo del pescuezo de un hombre, y que siguiera con mi lista.

      Se abrió también la arquilla que salió a tierra de la Golondrina, después de tres días en la rompiente. Contenía un cuadrante, un compás cerrado por el orín, un peine y un libro cuyas hojas se habían hecho una sola. Un marinero que fue mozo de encuadernador las va separando con un hilo mojado, a razón de dos o tres por día, y se han cobrado algunas marcaciones de la ribera del sur, donde ninguno de los demás ha estado. Se han copiado cuatro veces. El peine se dio al hombre que cargó con la arquilla.

      Hubo pleito sobre un astrolabio de latón que pretendían dos pilotos, señalando ambos el mismo arañazo como marca suya. Se resolvió preguntándoles por separado qué error tenía. Uno dijo que ninguno. El otro dijo que por la mañana daba un tercio de grado de más y que había que darle un papirotazo en la anilla, y a este se le adjudicó, como en el juicio de Salomón. Al perdedor se le ha dado uno de palo, y dice que siempre prefirió el palo.

      Se hallaron en las arcas ciertas cosas que no tocan a la navegación, a saber, una corteza de queso, una baraja, una manga de mujer y un caballito de mar seco. Los dueños de las tres últimas declararon que eran para envolver, para echar cuentas y para anunciar la lluvia, y así las he asentado. De la corteza nadie quiso responder, y mientras yo preguntaba desapareció.

      Todo se ha repartido de nuevo entre las cuatro naos, de manera que cada una tenga tres agujas, ocho ampolletas, dos cartas y un instrumento para tomar el sol, y que un solo naufragio no pueda dejar ciegas a las demás. El resto queda sellado en la capitana. Se apartan seis pieles limpias para lo que haya de descubrirse, y el capitán general, preguntado si bastarían seis, dijo que se contentaría con necesitar una. Luego se cerraron las arcas y se llevaron por encima del hielo, y a mí me dejaron quedarme hasta que se secó la pluma.
