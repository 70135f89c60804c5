- role: routine
  kind: {en: journal, es: diario}
  date: 1531-09-24
  days: 40
  register: weather
  title: {en: "Weather journal of a pilot's apprentice", es: "Diario del tiempo de un aprendiz de piloto"}
  summary:
    en: A boy is set to watch the sky and learns the signs from the chief pilot.
    es: Un muchacho aprende del piloto mayor a mirar el cielo y conocer sus señales.
  text:
    en: |
      My name is Hernando de Lasarte, I am fifteen, and I have been bound to the chief pilot to learn his art. I had thought that I should begin with the astrolabe, and had practised holding one. On the first day out he gave me this book and told me to go and look at the sky and write down what it was doing. I came back directly and said that it was not doing anything. He said that in that case I had made a great discovery, and that I should go back and make quite sure before we told the King; and I stayed there until supper.

      That was six weeks ago, and I now think that the sky never leaves off for a moment, and do not know how I walked about under it at home without getting a stiff neck. I have to look at dawn, at noon and at sunset, all the way round, beginning from the wind. Then I have to say what it will be like tomorrow. If I am right he says nothing, and if I am wrong he says nothing in a different way. I have been right about one time in three, and the cook, who goes by his knee, about two.

      The pilot has no book of signs and does not hold with the rhymes that the seamen use, because he says that whatever rhymes in our language would not in another, and the weather must be the same for both. What he teaches is more like getting to know a person. A cloud with hard edges means wind and one with soft edges means rain. Things that come slowly stay long. If the far-off land looks near and you can hear the talk in the next vessel, get your dry shirt under cover. And the swell is a letter, he says, from some place where it has already happened.

      We had our first real blow five days out, which the men say was nothing, and which I thought was the end of the world. I was sick into my own cap so as not to dirty the deck. The pilot had me tied to the rail beside him and kept asking me from which side the gusts were shifting, and whether the rain came before them or after, and I was so angry at being asked such things while I was dying that I noticed. Afterwards he told me that this is the whole secret, and that nobody can be very frightened and take a bearing at the same time.

      Here is my table so far, including the days that we lay at the island, when I had to go on just the same. It is the third copy. In the first I had put that the dawn was like a bride leaving her chamber, and he asked how much wind there is in a bride. I am allowed to say that a thing is like another thing only if it would help a stranger to know it again, and some of the expressions are the boatswain's.

      {register}

      I have found out one thing by myself. When the wind is going to freshen, the hairs of the rope by the mizzen, where it is frayed, stand out stiff, and when it is going to rain they curl. I told the pilot, and he went and looked at the place for some time, and the next day I saw that he had given orders for it not to be mended. He has not said anything. But he let me hold the astrolabe on Sunday, and although I let the sun fall off the edge, he only remarked that it would be back.

      The old men in the forecastle tell me that all this is waste of paper, because weather is sent for our sins and one might as well keep a table of those. They say that it is brought on by whistling, by cutting one's nails, by priests, and by saying the word for a hare. One of them has a cord with three knots in it that he bought from a woman in the north, with a wind in each. He has undone two in his life and shown me the scars. He means to be buried with the third, and the others take care that he is never short of anything, in case he should get low in his mind.

      I am also to learn the smell of rain, which I had thought was only the smell of wet dust, and so could not be had at sea. It can. It is like a cellar door being opened a long way off.

      I asked the pilot what we shall do when we come to the other half of the world, where nobody has kept a book and the signs may all be backward. He said that we shall be wrong for a while, and that this is why he wants a boy who has the habit of writing down what he sees and not what he expects. Then he said that he had been wondering about it a good deal himself, at night. I did not know that he wondered about things. It is now near sunset, with a long low cloud in the west, and I say that tomorrow will be fine.
    es: |
      Me llamo Hernando de Lasarte, tengo quince años y me han puesto con el piloto mayor para aprender su arte. Creía que empezaría por el astrolabio, y me había ensayado en sostenerlo. El primer día de mar me dio este libro y me mandó ir a mirar el cielo y escribir lo que hacía. Volví en seguida y le dije que no hacía nada. Dijo que en tal caso había hecho yo un gran descubrimiento, y que volviese a asegurarme bien antes de que se lo contásemos al Rey; y allí me estuve hasta la cena.

      De eso hace seis semanas, y ahora pienso que el cielo no para un momento, y no sé cómo andaba yo debajo de él en mi pueblo sin coger tortícolis. Tengo que mirar al alba, a mediodía y a la puesta, todo alrededor, empezando por el viento. Luego tengo que decir cómo será mañana. Si acierto no dice nada, y si yerro no dice nada de otra manera. He acertado como una vez de cada tres, y el cocinero, que se guía por la rodilla, como dos.

      El piloto no tiene libro de señales ni se fía de los refranes de los marineros, porque dice que lo que rima en nuestra lengua no rimará en otra, y el tiempo ha de ser el mismo para las dos. Lo que enseña se parece más a ir conociendo a una persona. Nube de canto duro es viento, y de canto blando, agua. Lo que viene despacio se queda mucho. Si la tierra lejana parece cerca y se oye lo que hablan en la otra nao, pon a cubierto la camisa seca. Y la mar de fondo es una carta, dice, de algún sitio donde ya ha pasado.

      A los cinco días tuvimos el primer ventarrón, que los hombres dicen que no fue nada y a mí me pareció el fin del mundo. Vomité en mi propio bonete por no ensuciar la cubierta. El piloto me hizo atar a la borda junto a él y no paraba de preguntarme hacia qué lado rolaban las rachas, y si el agua venía antes o después, y me dio tanta rabia que me preguntasen tales cosas mientras me moría que me fijé. Después me dijo que ese es todo el secreto, y que nadie puede tener mucho miedo y tomar una marcación a la vez.

      Esta es mi tabla hasta hoy, con los días que estuvimos en la isla, en que tuve que seguir igual. Es la tercera copia. En la primera había puesto que el alba era como una novia que sale de su aposento, y me preguntó cuánto viento trae una novia. Solo me deja decir que una cosa es como otra si eso ayuda a un extraño a reconocerla, y algunas expresiones son del contramaestre.

      {register}

      Una cosa he averiguado yo solo. Cuando va a refrescar, los pelos del cabo que hay junto a la mesana, donde está deshilachado, se ponen tiesos, y cuando va a llover se rizan. Se lo dije al piloto, y fue y estuvo un rato mirando el sitio, y al otro día vi que había mandado que no lo compusieran. No me ha dicho nada. Pero el domingo me dejó tener el astrolabio, y aunque se me cayó el sol por el borde, solo comentó que ya volvería.

      Los viejos del castillo me dicen que todo esto es gastar papel, porque el mal tiempo viene por nuestros pecados y tanto valdría llevar tabla de ellos. Dicen que lo traen el silbar, el cortarse las uñas, los curas y el nombrar a la liebre. Uno tiene un cordel con tres nudos que compró a una mujer del norte, con un viento en cada uno. Ha desatado dos en su vida y me ha enseñado las cicatrices. Con el tercero quiere que lo entierren, y los demás cuidan de que nunca le falte nada, no sea que le dé la melancolía.

      He de aprender también el olor de la lluvia, que yo creía que era solo el del polvo mojado y que no podía haberlo en la mar. Lo hay. Es como si abrieran muy lejos la puerta de una bodega.

      Pregunté al piloto qué haremos al llegar a la otra mitad del mundo, donde nadie ha llevado libro y puede que todas las señales sean al revés. Dijo que erraremos una temporada, y que por eso quiere un muchacho hecho a escribir lo que ve y no lo que espera. Luego dijo que él también lo ha estado cavilando mucho, por las noches. Yo no sabía que él cavilase. Ya va a ponerse el sol, con una nube larga y baja al oeste, y digo que mañana hará bueno.
- role: routine
  kind: {en: chaplain's note, es: apunte del capellán}
  date: 1531-11-12
  days: 3
  register: vows
  title: {en: "Note of Fray Anselmo on a waterspout and the promises it drew", es: "Apunte de fray Anselmo sobre una manga de agua y las promesas que arrancó"}
  summary:
    en: The chaplain describes a pillar of water and a night of lights on the masts.
    es: El capellán describe una columna de agua y una noche de luces en los palos.
  text:
    en: |
      I had been complaining in my prayers that the men were not attentive, and that after three months I could get no more than a dozen to the Salve unless there was an issue of wine to follow. On Thursday I was answered, and I shall be more careful in future how I put things. We had lately come out of the calms into a region of heavy, hot, purple clouds, that hung about us in the afternoons like cattle round a gate. At about the hour of nones one of these let down a kind of teat, and the sea beneath it began to smoke and go round.

      I watched the two reach toward each other and join. It was then a column as thick as a church tower and many times higher, hollow, for one could see the water going up inside it in a screw, and it bent and straightened as it walked with a sort of horrible elegance. It made a noise like a mill. I have read in the philosophers that this is caused by a dry exhalation seeking its proper place, and I recall being quite satisfied with that in the library. It was coming directly toward us, and we had not wind enough to turn the vessel's head.

      The seamen have a remedy, which is for one of them to kneel at the foot of the mast with a black-handled knife and cut the air in the form of a cross while another reads the beginning of Saint John. I have preached against this. I found that I was the one reading, and that I had been handed the book open at the place. The gunner meanwhile fired at it, and the cook beat a pan. It passed between us and the Garza, broke in the middle, and let fall upon our deck a great weight of water, which was fresh, and a small live fish.

      That same night, in thunder, there appeared on the main top and at the ends of the yard those pale flames which the men call the holy body, and take for a visit from the patron of our home port. They burned for the length of a sermon, with a slight hissing, and gave no heat; a boy who was aloft had them on his fingers and came down looking as if he had been ordained. The whole company wept and cried out for mercy. By morning there was a line outside my cabin, and I have been three days hearing what they had undertaken, in this vessel and the others.

      I set the promises down here as they were told me, leaving out what belongs to the confessional, and shall give a copy to the notary. I have allowed nearly all, even where the theology is weak. Those that I refused were chiefly promises to do something to another person, such as to put a daughter into a convent, for I hold that a man in a fright should be generous with his own.

      {register}

      Reading this over I am struck by how little of it has to do with the sea. I had supposed that in the face of such a prodigy they would think on the majesty of the Creator, and it appears that they thought about a mule. Each has some small sore thing at home that he has been walking round for years, and when he believed that he had a quarter of an hour left he went straight to it. I have spent a great many Lents trying to bring people to that point, and I own to some jealousy of a column of water that can do it without preparation.

      Already there is some falling off. One has been to ask whether his promise binds him if the thing would have missed us anyway, and another whether, since the gunner claims the credit, the candle should not go to him. A third, who gave up dice, has been found playing with knucklebones. I have told them that God is not a chandler, to be beaten down after the goods are delivered; but also that He has been dealing with seamen since the lake of Galilee and presumably makes an allowance for leakage, as the steward does.

      The captain-general, who stood through it all with his arms folded and has promised nothing that I know of, sent me privately the next day a pound of wax, with word that it had been found.

      There were ninety at the Salve last night, and I do not flatter myself. The fish was put in a bucket, and there was a party for keeping it as a relic and a party for frying it, but it settled the question by dying and being taken by the cat. As for the black-handled knife, I have asked its owner to give it up to me, and he has done so very meekly. I had intended to throw it overboard. I have put it for the present in the box with the holy oils, where it can do no harm and where I shall know where it is.
    es: |
      Venía yo quejándome en la oración de que la gente no atendía, y de que a los tres meses no juntaba más de una docena para la salve si no había vino después. El jueves se me respondió, y en adelante miraré mejor cómo pido las cosas. Acabábamos de salir de las calmas a una región de nubes pesadas, calientes y moradas, que por las tardes nos rondaban como vacas a una portilla. Hacia la hora de nona una de ellas descolgó una especie de pezón, y debajo la mar empezó a humear y a dar vueltas.

      Vi cómo las dos se buscaban y se unían. Era ya una columna gruesa como torre de iglesia y muchas veces más alta, y hueca, pues se veía subir el agua por dentro en caracol, y al andar se doblaba y enderezaba con una suerte de gentileza espantosa. Sonaba como un molino. He leído en los filósofos que la causa es una exhalación seca que busca su lugar propio, y recuerdo que en la librería quedé muy satisfecho. Venía derecha a nosotros, y no teníamos viento ni para volver la proa.

      Tienen los marineros un remedio, que es arrodillarse uno al pie del palo con un cuchillo de cachas negras y cortar el aire en cruz mientras otro lee el principio de San Juan. Yo he predicado contra ello. Me encontré con que el que leía era yo, y con que me habían dado el libro abierto por el sitio. El lombardero entretanto le tiraba, y el cocinero golpeaba una sartén. Pasó entre nosotros y la Garza, se quebró por en medio y dejó caer en cubierta un gran golpe de agua, que era dulce, y un pececillo vivo.

      Aquella misma noche, tronando, aparecieron en la gavia y en los penoles esas llamas pálidas que la gente llama el cuerpo santo y tiene por visita del patrón de nuestro puerto. Ardieron lo que dura un sermón, con un leve silbo y sin dar calor; un paje que estaba arriba las tuvo en los dedos y bajó con cara de recién ordenado. Todos lloraban y pedían misericordia. Por la mañana había cola ante mi camarote, y llevo tres días oyendo a qué se obligaron, en esta nao y en las otras.

      Pongo aquí las promesas como me las dijeron, quitando lo que toca a la confesión, y daré copia al escribano. Las he admitido casi todas, aun donde flaquea la teología. Las que rechacé eran sobre todo promesas de hacerle algo a otra persona, como meter monja a una hija, pues tengo para mí que el asustado debe ser generoso con lo suyo.

      {register}

      Al releerlo me admira lo poco que tiene que ver con la mar. Suponía que ante tal prodigio pensarían en la majestad del Criador, y resulta que pensaron en una mula. Cada cual tiene en su casa alguna cosilla enconada que lleva años rodeando, y cuando creyó que le quedaba un cuarto de hora se fue derecho a ella. Muchas cuaresmas he gastado en traer a la gente a ese punto, y confieso tener celos de una columna de agua que lo consigue sin prepararse.

      Ya hay algún enfriamiento. Uno ha venido a preguntar si le obliga la promesa en caso de que aquello no fuera a darnos de todos modos, y otro si, pues el lombardero se atribuye el mérito, no debería ser para él la candela. A un tercero, que renunció a los dados, lo han hallado jugando a la taba. Les he dicho que Dios no es tendero a quien se regatea después de servido el género; pero también que trata con marineros desde el lago de Galilea y es de creer que descuenta las mermas, como el despensero.

      El capitán general, que lo pasó todo cruzado de brazos y nada ha prometido que yo sepa, me envió al otro día en secreto una libra de cera, con recado de que se la habían encontrado.

      Anoche hubo noventa en la salve, y no me hago ilusiones. El pez se puso en un balde, y hubo un bando por guardarlo como reliquia y otro por freírlo, pero él zanjó la cuestión muriéndose y dejándose llevar por el gato. En cuanto al cuchillo de cachas negras, he pedido a su dueño que me lo entregue, y lo ha hecho con mucha humildad. Mi intención era tirarlo al agua. Por ahora lo he metido en la caja de los santos óleos, donde no puede hacer daño y donde sabré dónde está.
- role: routine
  kind: {en: watch book, es: cuaderno de guardias}
  date: 1532-02-19
  days: 7
  register: lookout
  title: {en: "Watch book of the signal party on the grey headland", es: "Cuaderno de la partida de señales en el promontorio gris"}
  summary:
    en: A corporal keeps a beacon burning for the consorts that have not come in.
    es: Un cabo de escuadra mantiene una hoguera por las compañeras que no han llegado.
  text:
    en: |
      Kept by Baltasar Mejía, corporal, who was put ashore with a party drawn from the vessels already come in, to climb the headland and make a smoke for those still missing. I am a soldier and was chosen because I had been heard to say that I would give anything to stand on land again. The landing was through surf, on a ledge, and the climb took from sunrise until after noon, up a slope of loose grey grit in which one goes back half of every step. The top is flat and about the size of a threshing floor, and there is nothing on it whatever.

      My orders were to keep a fire, and nobody had considered of what. The nearest thing that will burn is a resinous bush growing in a gully halfway down on the landward side, so that at any time a third of my men are going down empty, a third are coming up loaded and a third are lying on their faces. By day we put wet weed on it, which has to be fetched from the bottom. It makes a very fine smoke, and the wind takes this and lays it flat along the ground and into the place where we sleep.

      From here one sees what the weather did to the land, which we had not thought about, supposing that it was all meant for us. The plain behind is swept as if with a broom, in long streaks all one way. There are drifts of dead moths in the lee of every stone. We found a kind of long-necked sheep lying in the gully with its legs broken, that must have been blown over the edge, and we have been eating it with gratitude and some fellow feeling. The men say that it is the first thing they have met in this country that was as badly informed as ourselves.

      I have divided the horizon into three parts with rows of pebbles, and the man on watch is to go along each part slowly, and then shut his eyes and count twenty before he begins again. If he stares without stopping he will see whatever he wants to. He lies on his belly with a stone on each side of his head. When a vessel does come in she is seen from the anchorage as soon as from here and is entered in the pilot's book, so that mine has only the rest. I change the man often and write what he says, and others come up daily from the boats to take a turn.

      {register}

      It will be seen that we have had a good many disappointments, and I have had to make a rule about them. At first when anyone cried out we all ran to the edge and threw everything on the fire, and afterwards there was no fuel and the man was not spoken to. Now he is to say in a low voice that he would like a second opinion. I go and lie down beside him, and we look together, and usually after a time he says that he thinks it is a bird, and I say that I thought so too but that it was very like.

      The hardest to manage are those with a friend in the missing vessels. I have one, a caulker, whose son is in the Santa Olalla, and who was not detailed for this duty but swam ashore after the boat. He carries two loads to the others' one and will not lie down. He does not look at the sea at all, I notice, but keeps his back to it and watches the face of whoever is on lookout. I have given up ordering him to rest, and have told the lookouts that while he is there they are to try to have no expression.

      At night it is very cold and the fire draws great soft birds out of the dark, which fly round it crying like infants. Below us we can see the riding lights of those that have come in, and hear the hammering, which goes on at all hours. We talk mostly about what each of us was doing when the wind struck, and everyone has told his part so often that we correct each other. I was being shaved. The barber and I have agreed that he will do the other side when all five are at anchor, and not before.

      I am sending this down with the water party, and ask for more rope, some grease for the men's lips, and shoes, as the grit has gone through all that we had. I also ask how long we are to stay. I do not ask in order to be relieved, and the men have desired me to make that clear. It is only that we have used up the bushes in the near gully, and there is another a good way farther off, and if it is to be many more days I should like to begin on it while we are still able to carry.
    es: |
      Lo lleva Baltasar Mejía, cabo de escuadra, a quien echaron en tierra con una partida sacada de las naos ya llegadas, para subir al promontorio y hacer humo a las que faltan. Soy soldado y me escogieron porque se me oyó decir que daría cualquier cosa por volver a pisar tierra. Desembarcamos con resaca, en una laja, y la subida duró desde el sol hasta pasado mediodía, por una cuesta de arenisca gris y suelta en que se desanda la mitad de cada paso. Lo alto es llano, del tamaño de una era, y no hay en él cosa ninguna.

      Mi orden era mantener un fuego, y nadie había pensado con qué. Lo más cercano que arde es una mata resinosa que se cría en un barranco a media ladera, por la parte de tierra, de modo que a toda hora un tercio de mi gente baja de vacío, otro sube cargado y otro está tendido boca abajo. De día le echamos algas mojadas, que hay que traer de lo hondo. Hace un humo muy hermoso, y el viento lo toma y lo tiende a ras del suelo hasta el sitio donde dormimos.

      Desde aquí se ve lo que el temporal hizo a la tierra, en lo que no habíamos pensado, creyendo que era todo para nosotros. El llano de atrás está barrido como con escoba, a rayas largas, todas hacia un lado. Al abrigo de cada piedra hay montones de polillas muertas. Hallamos en el barranco una especie de oveja de cuello largo con las patas quebradas, que debió de tirar el viento, y nos la vamos comiendo con gratitud y algo de compañerismo. Dicen los hombres que es lo primero que topan en esta tierra tan mal avisado como nosotros.

      He partido el horizonte en tres con hileras de guijarros, y el de guardia ha de recorrer despacio cada parte, y luego cerrar los ojos y contar veinte antes de volver a empezar. Si mira sin parar verá lo que quiera. Se echa de bruces con una piedra a cada lado de la cabeza. Cuando entra de veras una nao se la ve desde el surgidero tan pronto como desde aquí y se asienta en el libro del piloto, así que el mío solo trae lo demás. Mudo al hombre a menudo y escribo lo que dice, y cada día suben otros de los bateles a hacer su cuarto.

      {register}

      Se verá que hemos tenido bastantes desengaños, y he debido poner regla en ellos. Al principio, cuando uno gritaba, corríamos todos al borde y echábamos cuanto había al fuego, y después no quedaba leña y a él nadie le hablaba. Ahora ha de decir en voz baja que querría otro parecer. Voy y me tiendo a su lado, y miramos juntos, y por lo común al rato dice que cree que es un pájaro, y yo digo que eso pensaba, pero que se parecía mucho.

      Los peores de llevar son los que tienen a alguien en las naos que faltan. Tengo uno, calafate, con un hijo en la Santa Olalla, que no fue señalado para este servicio y se vino a nado detrás del batel. Sube dos cargas por una de los otros y no quiere acostarse. He notado que no mira nunca a la mar, sino que le da la espalda y mira a la cara al que está de vigía. He dejado de mandarle descansar, y he dicho a los vigías que mientras él esté delante procuren no poner gesto ninguno.

      De noche hace mucho frío y la lumbre saca de lo oscuro unos pajarones blandos que vuelan alrededor llorando como criaturas. Abajo vemos los faroles de las que han llegado y oímos los martillos, que no paran a ninguna hora. Hablamos sobre todo de lo que hacía cada uno cuando dio el viento, y todos lo han contado tantas veces que nos corregimos unos a otros. A mí me estaban afeitando. El barbero y yo hemos quedado en que me hará el otro lado cuando estén fondeadas las cinco, y no antes.

      Envío esto con los de la aguada, y pido más soga, algo de unto para los labios de la gente y zapatos, porque la arenisca ha pasado todos los que teníamos. Pregunto también cuánto hemos de estar. No lo pregunto por que nos releven, y los hombres me encargan que lo deje claro. Es solo que hemos acabado las matas del barranco de cerca, y hay otro bastante más lejos, y si van a ser muchos días más querría empezarlo mientras todavía podemos cargar.
- role: routine
  kind: {en: harbour log, es: diario de puerto}
  date: 1532-07-20
  days: 42
  register: weather
  title: {en: "Harbour log of the anchor watch at Puerto Quebranto", es: "Diario de la guardia de anclas en Puerto Quebranto"}
  summary:
    en: Winter gusts from the hills and the labour of keeping the cables whole.
    es: Las rachas de invierno que bajan de los cerros y el trabajo de conservar los cables.
  text:
    en: |
      I, Pascual de Amézaga, master's mate of the flagship, have had charge of the moorings of the fleet since the beginning of June, and am required to hand in an account of the weather with my reasons for the amount of cable that I have used. People at home think of a harbour as a place where the wind stops. This one is more like the place where it is kept. We are shut in on all sides, so that no sea can reach us worth the name, and I have been more often afraid for the vessels here, within a stone's throw of the beach, than in all the way from San Telmo.

      The trouble comes from the high ground to the west. The cold air seems to collect up there behind the ridge, as water does behind a weir, and every so often it spills. One hears a thud, far off, like a door closing in another part of a house. Then a patch of the harbour turns white and stands up, and comes across at the pace of a galloping horse, and whichever vessel is in its way is knocked flat, spun to the end of her cable and let go. It is all over in the time of a Creed, and the vessel next to her may not have had her candle blown out.

      The men call these gusts the bailiffs, because they come without notice and take something away. They have had a skiff, which was lifted off the beach and rolled up the hill, the roof of the forge twice, and a sentry, who was recovered. No anchor is proof against being plucked at in that manner from every side in turn. I have each vessel moored with two ahead and a hawser to the rocks astern, and the hawser is led round a bundle of brushwood at the shore end, so that it has something to squeeze before it must break.

      Our other enemy is ice, which forms on the cables where they dip and saws at them with every movement. Each watch a man goes along them in the boat, hand over hand, knocking it off with a billet and feeling for broken yarns. He cannot do this in mittens. I have the cables veered or shortened by a fathom daily so that the nip does not come always in one place, and the old wrappings taken off and thawed and put on again. It is the dullest work in the world, and if it were left for two nights we should all be living on the beach.

      The table gives the wind as it blew over the ridge, judging by the clouds, and the state of things at the harbour mouth, where I walk out each day to look. I have not put down the frost and snow, which may be understood throughout, as one does not write in a journal that one has had a nose. Where it says rain, it was generally something harder by the time that it arrived.

      {register}

      I have tried to find some rule in all this and can offer only the following. The gusts are worst on clear days after a fall of snow, and between midnight and dawn. When a small cloud like a lentil stands over the ridge and does not move, although everything else in the sky is flying, they will begin within the hour. The wild geese know it sooner than I do and walk up from the water and sit down behind a bank. I have taken to keeping a boy to watch the geese, and he has been so reliable that the men think he has a gift.

      We have had one bad night, when the Santa Olalla parted her stern fast and swung down on the Trinidad Menor, and they lay grinding together with their yards locked like two stags. Both companies turned out in their shirts and fended off with bedding. It was remarked that men who had not spoken since the troubles in April were to be seen holding each other by the belt. I do not say that it did any lasting good, for they were disputing by breakfast over whose mattresses had been spoiled; but it was a different dispute, and that was felt as a change.

      For whoever winters here after us I have painted a white ring on the two rocks that held, and a black one on the rock that looked the best and came away in the first week.

      As to the cable, I have used what I have used. Two are worn past trusting and have been cut up to wrap the others, and I have taken a third from the store without waiting for the paper, because the officer who signs the papers was asleep and the wind was not. I have lost the ends of two fingers, which I do not charge for. The pilot tells me that the sun has turned and that we may look to be gone in five weeks, and I ask that when we weigh I may be allowed to stay below and not see those cables come in.
    es: |
      Yo, Pascual de Amézaga, guardián de la capitana, tengo a mi cargo las amarras de la armada desde primeros de junio, y se me manda dar cuenta del tiempo y razón del cable que he gastado. En nuestra tierra piensan que un puerto es un sitio donde el viento se acaba. Este más parece el sitio donde lo guardan. Estamos cerrados por todas partes, sin que entre mar que merezca el nombre, y más veces he temido aquí por las naos, a un tiro de piedra de la playa, que en todo el camino desde San Telmo.

      El daño viene de las alturas del oeste. Parece que el aire frío se va juntando detrás de la loma, como el agua tras una presa, y de tanto en tanto rebosa. Se oye un golpe sordo, lejos, como puerta que se cierra en otra parte de la casa. Luego un pedazo del puerto se pone blanco y se levanta, y cruza a paso de caballo desbocado, y la nao que coge por delante queda tumbada, gira hasta el cabo de su cable y se ve suelta. Todo pasa en un credo, y a la de al lado puede que ni se le apague la candela.

      La gente llama a estas rachas los alguaciles, porque vienen sin avisar y algo se llevan. Se han llevado un esquife, que alzaron de la playa y subieron rodando por el cerro, el techo de la fragua dos veces y un centinela, que se recobró. No hay ancla que resista que le tiren así de todos lados por turno. Tengo cada nao con dos por la proa y una guindaleza a las peñas por la popa, y la guindaleza da vuelta en tierra a un haz de ramaje, para que tenga algo que estrujar antes de romperse.

      El otro enemigo es el hielo, que se cría en los cables donde tocan el agua y los sierra a cada movimiento. En cada guardia va un hombre con el bote, palmeándose por ellos, quitándolo a palos y tentando si hay filásticas rotas. No puede hacerse con manoplas. Mando filar o cobrar una braza cada día para que no muerdan siempre por el mismo sitio, y quitar los forros, deshelarlos y volverlos a poner. Es la faena más sosa del mundo, y si se dejara dos noches estaríamos todos viviendo en la playa.

      La tabla da el viento según pasaba sobre la loma, a juzgar por las nubes, y cómo estaban las cosas en la boca del puerto, adonde voy cada día a mirar. No he puesto la helada ni la nieve, que pueden darse por supuestas, como nadie escribe en un diario que ha tenido nariz. Donde dice lluvia, solía ser algo más duro para cuando llegaba.

      {register}

      He procurado hallar regla en todo esto y solo puedo ofrecer lo siguiente. Las rachas son peores los días claros después de nevar, y entre la medianoche y el alba. Cuando una nubecilla como una lenteja se planta sobre la loma y no se mueve, aunque todo lo demás vuele, empiezan antes de una hora. Los gansos bravos lo saben antes que yo, y salen del agua y se sientan detrás de un ribazo. He dado en tener un paje mirando a los gansos, y acierta tanto que la gente cree que tiene gracia.

      Hemos tenido una noche mala, cuando a la Santa Olalla le faltó la codera y cayó sobre la Trinidad Menor, y estuvieron moliéndose con las vergas trabadas como dos ciervos. Salieron todos en camisa y las apartaron con los jergones. Se notó que hombres que no se hablaban desde lo de abril andaban sujetándose unos a otros por el cinto. No digo que el bien durase, pues al almuerzo ya reñían sobre de quién eran los jergones estropeados; pero era otra riña, y se agradeció la novedad.

      Para quien inverne aquí después he pintado un aro blanco en las dos peñas que aguantaron, y uno negro en la que tenía mejor cara y se vino abajo la primera semana.

      En cuanto al cable, he gastado lo que he gastado. Dos están que no son de fiar y se han troceado para forrar los demás, y he sacado un tercero del pañol sin esperar el papel, porque el oficial que firma los papeles dormía y el viento no. He perdido las puntas de dos dedos, que no cargo en cuenta. Me dice el piloto que el sol ya ha dado la vuelta y que podemos contar con irnos en cinco semanas, y pido que al levar se me deje estar abajo y no ver entrar esos cables.
- role: routine
  kind: {en: steward's return, es: relación del despensero}
  date: 1532-09-20
  days: 12
  register: damage
  title: {en: "Return of Pero Lobato on breakages in the equinoctial gales", es: "Relación de Pero Lobato de lo roto en los temporales del equinoccio"}
  summary:
    en: The steward lists what was smashed or washed away and complains of bad lashing.
    es: El despensero enumera lo quebrado o barrido y se queja de lo mal que se trinca.
  text:
    en: |
      Pero Lobato, steward, to the captain-general. Your worship desires a return of what was broken, wetted or lost in the four vessels during the blowing weather that we have had since leaving the winter harbour. I have made it, and I wish to say before your worship reads it that hardly one thing in it was destroyed by the wind. The wind is outside. What destroys things is other things, which somebody has put down for a moment; and if I could have the hanging of one man in this fleet it would be that somebody, whom I have been tracking for thirteen months.

      We had lain so long at anchor that the people had gone back to living like Christians. They had put up shelves. They had stood jugs upon the shelves, and hung things on nails, and one had made a little table. I went round on the day before we sailed and begged them with tears to lash everything, and was told that it was as calm as a pond and that I was an old woman. On the ninth night out it came on from the south-west, and I lay in my bunk and listened to it all coming down, vessel by vessel as it seemed to me, and I will not pretend that I felt only sorrow.

      Your worship, living aft, may not know what it is like in the hold at such a time. Each cask has a little play, no more than a finger, and at every roll it takes that finger and asks for another. After some hours one of the wedges drops out. Then there is a new sound among the rest, a kind of pause followed by a blow, and I must go in on top of the tier with a lantern in my teeth and find which it is, and throw billets of wood at the gap as it opens, like feeding a bear. I have done this for five nights out of the last twelve.

      The worst was a cheese. It was one of the hard ones from the mountains that I had been saving for Christmas, weighing about as much as a child of six, and it got out of its net in the bread room and could not be caught. It went from side to side all night, gathering confidence. It broke two jars, a lantern and the shin of my assistant, and at last went through the bulkhead into the gunner's store, and the gunner, who knew nothing of the matter and was in the dark, gave the alarm that we were being fired on. The cheese is not in the list, being undamaged.

      What is in the list has been sworn to by the man who saw it, or who was nearest, or who was least able to get away when I came round. I have put the prices of home, as I was told to, although it seems to me a mockery, when there is not one of these articles that could be replaced here for its weight in rubies.

      {register}

      I draw attention to the number of things that are said to have been washed overboard and were also fit to eat or wear. It is wonderful how the sea picks and chooses. It will pass over a heap of ballast stones and a sick man's bucket and reach round a corner for a cloak. I make no charge, but I have observed that after every gale certain persons are warmer than before, and I propose that in future whoever reports a thing lost in this manner should be asked to show the wet place where it was.

      I also propose the following. That nothing be put on a shelf, and that the shelves be given to the carpenter. That every jar be bedded in sand or in the owner's clothes. That when the pilot expects wind he should tell me first and the captain afterwards, since the captain has only to put on a hat. And that some way be found of keeping a fire in, if only a pot of coals slung from a beam, because men who have had nothing hot for three days grow clumsy and drop things, and it is cheaper to give them soup than to buy them new bowls.

      In justice I should name one man, a Fleming in the Garza, who lost nothing at all. He ties his spoon to his belt, his belt to his chest and his chest to the mast, and is thought by the others to be simple.

      I am told that we are now going to look for a strait, in which the wind is expected to be worse and to come from ahead. I have accordingly gone over the whole hold again with new wedges, and have had my own bed moved on to the top of the oil. If your worship should hear at any time that I have been killed by a barrel, I ask that it be opened and the contents measured before they are issued, as the men will otherwise say that some was spilt. The cheese is now in irons, and I have the key.
    es: |
      Pero Lobato, despensero, al capitán general. Quiere vuestra merced relación de lo roto, mojado o perdido en las cuatro naos con los vientos que hemos tenido desde que dejamos la invernada. La he hecho, y antes de que la lea quiero decir que apenas hay en ella cosa que destruyera el viento. El viento está fuera. Lo que destruye las cosas son otras cosas, que alguien ha dejado ahí un momento; y si me dieran a ahorcar a un solo hombre de esta armada sería a ese alguien, cuyo rastro sigo desde hace trece meses.

      Tanto tiempo estuvimos al ancla que la gente había vuelto a vivir como cristianos. Habían puesto vasares. Habían puesto jarros en los vasares, y colgado cosas de clavos, y uno se había hecho una mesita. La víspera de zarpar fui rogándoles con lágrimas que lo trincasen todo, y me dijeron que aquello era una balsa de aceite y yo una vieja. A la novena noche entró el sudoeste, y desde mi catre oí cómo se venía todo abajo, nao por nao según me pareció, y no fingiré que solo sentí pena.

      Vuestra merced, que vive a popa, quizá no sepa lo que es entonces la bodega. Cada pipa tiene un poco de juego, no más de un dedo, y a cada balance se toma ese dedo y pide otro. Al cabo de unas horas se cae una cuña. Entonces hay un ruido nuevo entre los demás, una como pausa seguida de un golpe, y tengo que meterme por encima de la andana con la linterna en los dientes, averiguar cuál es e ir tirando leños al hueco según se abre, como quien da de comer a un oso. Lo he hecho cinco noches de las doce últimas.

      Lo peor fue un queso. Era de los duros de la montaña, que guardaba para Navidad, del peso de un niño de seis años, y se salió de su red en el pañol del pan y no hubo quien lo cogiera. Anduvo toda la noche de banda a banda, cobrando confianza. Quebró dos botijas, una linterna y la espinilla de mi ayudante, y al fin atravesó el mamparo y entró en el pañol del lombardero, el cual, que nada sabía y estaba a oscuras, dio la alarma de que nos tiraban. El queso no va en la lista, por no haber sufrido daño.

      Lo que va en ella lo ha jurado quien lo vio, o quien estaba más cerca, o quien menos pudo escabullirse cuando pasé. He puesto los precios de nuestra tierra, como se me mandó, aunque me parece burla, no habiendo uno solo de estos géneros que pudiera reponerse aquí por su peso en rubíes.

      {register}

      Llamo la atención sobre cuántas cosas se dicen barridas por el agua que eran además de comer o de vestir. Es maravilla cómo escoge la mar. Pasa de largo ante un montón de lastre y el bacín de un enfermo y dobla una esquina para alcanzar un capote. A nadie acuso, pero tengo observado que tras cada temporal ciertas personas andan más abrigadas, y propongo que en adelante a quien dé una cosa por perdida de ese modo se le pida enseñar el sitio mojado donde estaba.

      Propongo también lo siguiente. Que nada se ponga en vasar, y que los vasares se den al carpintero. Que toda botija se asiente en arena o en la ropa de su dueño. Que cuando el piloto espere viento me avise a mí primero y al capitán después, pues el capitán solo tiene que ponerse un sombrero. Y que se busque modo de conservar lumbre, aunque sea una olla de brasas colgada de un bao, porque el que lleva tres días sin probar caliente se entorpece y deja caer las cosas, y sale más barato darle sopa que comprarle escudilla.

      En justicia debo citar a un hombre, un flamenco de la Garza, que no perdió nada. Ata la cuchara al cinto, el cinto a la caja y la caja al palo, y los demás lo tienen por simple.

      Me dicen que ahora vamos a buscar un estrecho, donde se espera que el viento sea peor y venga de proa. He repasado por ello toda la bodega con cuñas nuevas y he mudado mi cama encima del aceite. Si alguna vez oye vuestra merced que me ha matado un barril, pido que lo abran y midan antes de repartirlo, porque si no dirá la gente que se derramó algo. El queso está ya con grillos, y la llave la tengo yo.
- role: routine
  kind: {en: brotherhood book, es: libro de cofradía}
  date: 1532-11-06
  days: 4
  register: vows
  title: {en: "Book of the seamen's brotherhood, on a night in the narrows", es: "Libro de la cofradía de mareantes, sobre una noche en la angostura"}
  summary:
    en: Lots are drawn with chickpeas for a pilgrim after squalls among the cliffs.
    es: Se echa un romero a suertes con garbanzos tras las turbonadas entre los acantilados.
  text:
    en: |
      In the name of God. This is entered by Gonzalo de Mutiloa, gunner, who has the box of the brotherhood of seamen this year, the brother who was elected having been excused on account of his death. It is our rule that when a pilgrim is drawn at sea the occasion shall be written in the book, so that the brothers at home, who must find his expenses, may judge whether we were frightened with good reason. I have been on the examining side myself and know how these things sound in a warm room. I ask them to read this one with the window open.

      We were in the strait, in a reach no wider than a crossbow could carry twice, with cliffs on both hands going up into the cloud and blue ice hanging in the clefts. There is no anchoring there, for one may touch the rock with the yardarm and have no bottom with a hundred fathoms. We had tied the four vessels to trees for the night, like asses. A little after dark the wind came down the reach with hail in it, and we heard our tree come out of the mountain, and it followed us about until morning on the end of the hawser.

      In the open sea a man has at least the comfort that there is nothing to hit. Here we drove from one wall to the other, blind, and knew when to put the helm over only by the sound of our own shouting coming back. The pilot stood a man on each side to call out continually, and steered away from whichever was answered sooner. Twice the yard scraped, and brought down moss and a shower of small stones. Now and then we saw the lantern of one of the others go by, at a height or in a direction where no vessel could be, and we supposed that they thought the same of us.

      About the middle watch it was proposed to draw a pilgrim. The custom is to put into a cap as many chickpeas as there are men, one being cut with a cross; but the steward would not give out so many without a promise that they would be returned, and some time was lost over that. The cap was taken round on hands and knees. The cross was drawn by a Greek who has no Spanish and had thought that it was supper, and he had eaten it before he could be stopped. It was agreed that the choice could hardly have been made more binding.

      He is to go to the shrine on the bar at the common cost, with a candle of five pounds. Besides this many brothers made promises of their own, in our vessel and, as I have since learnt, in the rest, and have brought them to me with what they could spare for the box. I enter them all alike, without distinction of rank, as the rule directs.

      {register}

      Within an hour of the drawing the wind took off, and when it grew light we found ourselves in a round cove that nobody had seen, perfectly still, with a waterfall, and the other three lying there already or coming in one by one with branches in their rigging. The entrance was so narrow that we had to warp out of it with the boats. None of the four pilots can say how he got in. I do not draw any conclusion, that being the chaplain's business, but I would ask the brother who always says that these things can be explained to come and look at it.

      It has been made clear to the Greek, through a man who knows some Italian, what he has undertaken. He took it well, and asked whether the shrine was far from the harbour and whether he might go by land. It appears that in his own country they have the same custom, but with beans. He has been made a brother without the entrance fee, and the men are careful of him now and will not let him go aloft or into the boats, since if anything should happen to him it would all be to do again.

      The tree was got aboard and has been cut up for the hearth, all but one piece, from which the carpenter is making a cross for our altar at home. It is a reddish wood and smells of pepper.

      The box now holds a fair sum in coin, some promises on paper and a ring. I have paid out of it for two shrouds, and for a measure of wine to the men who did the shouting, who could not speak for three days. The chickpeas were counted back to the steward and were found to be nineteen short, beyond the one accounted for, and he has made a note against the brotherhood. I do not think that any brother would rob Our Lady at such a moment; but it was very dark, and we had been on short allowance since the spring.
    es: |
      En el nombre de Dios. Asienta esto Gonzalo de Mutiloa, lombardero, que tiene este año el arca de la cofradía de mareantes, por haberse excusado el hermano elegido a causa de su muerte. Es regla nuestra que cuando se echa un romero en la mar se escriba la ocasión en el libro, para que los hermanos de tierra, que han de costearlo, juzguen si nos asustamos con motivo. Yo he estado del lado de los que examinan y sé cómo suenan estas cosas en un cuarto caliente. Les pido que lean esta con la ventana abierta.

      Estábamos en el estrecho, en un tramo no más ancho que dos tiros de ballesta, con peñas a ambas manos que se metían en las nubes y hielo azul colgando de las quiebras. Allí no se fondea, porque se puede tocar la roca con el penol y no hallar fondo con cien brazas. Habíamos atado las cuatro naos a unos árboles para pasar la noche, como borricos. A poco de oscurecer bajó el viento por el canal, con granizo, y oímos salir de la montaña nuestro árbol, que nos anduvo siguiendo hasta la mañana al cabo de la guindaleza.

      En mar abierta queda al menos el consuelo de que no hay con qué chocar. Aquí íbamos de una pared a otra, ciegos, y solo sabíamos cuándo meter el timón por el rebote de nuestros gritos. El piloto puso un hombre a cada banda a vocear sin descanso, y se apartaba de aquel a quien respondían antes. Dos veces raspó la verga, y cayó musgo y una lluvia de chinas. De cuando en cuando veíamos pasar el farol de alguna de las otras, a una altura o por una parte donde no podía haber nao, y suponíamos que lo mismo pensarían de nosotros.

      Hacia el cuarto de la modorra se propuso echar un romero. Es costumbre meter en un bonete tantos garbanzos como hombres, uno señalado con una cruz; pero el despensero no quiso dar tantos sin promesa de devolución, y en eso se perdió algún tiempo. Se pasó el bonete a gatas. Sacó la cruz un griego que no sabe castellano y creyó que era la cena, y se lo comió antes de que pudieran estorbárselo. Se convino en que difícilmente podía la elección quedar más firme.

      Ha de ir a la ermita de la barra a costa de todos, con un cirio de cinco libras. Fuera de esto, muchos hermanos hicieron promesas propias, en nuestra nao y, según he sabido, en las demás, y me las han traído con lo que podían dar para el arca. Las asiento todas por igual, sin distinción de grado, como manda la regla.

      {register}

      Antes de una hora del sorteo aflojó el viento, y al clarear nos hallamos en una caleta redonda que nadie había visto, del todo quieta, con una cascada, y las otras tres ya dentro o entrando una a una con ramas en la jarcia. La boca era tan angosta que hubo que salir a la espía con los bateles. Ninguno de los cuatro pilotos sabe decir cómo entró. No saco conclusión, que eso toca al capellán, pero pediría al hermano que siempre dice que estas cosas tienen su explicación que venga a verla.

      Al griego se le ha hecho entender, por uno que sabe algo de italiano, a qué se ha obligado. Lo tomó bien, y preguntó si la ermita cae lejos del puerto y si podrá ir por tierra. Parece que en su patria tienen la misma costumbre, pero con habas. Se le ha recibido por hermano sin pagar entrada, y la gente lo cuida ahora mucho y no le deja subir a la gavia ni ir en los bateles, porque si algo le pasara habría que hacerlo todo otra vez.

      El árbol se metió a bordo y se ha hecho leña, menos un trozo, del que el carpintero está sacando una cruz para nuestro altar de la villa. Es madera rojiza y huele a pimienta.

      El arca tiene hoy una suma razonable en moneda, algunas promesas en papel y una sortija. He pagado de ella dos mortajas y una medida de vino para los que vocearon, que estuvieron tres días sin habla. Los garbanzos se devolvieron contados al despensero y faltaron diecinueve, además del que ya consta, y él ha hecho un apunte contra la cofradía. No creo que hermano alguno robase a Nuestra Señora en semejante trance; pero estaba muy oscuro, y llevábamos meses a ración corta.
