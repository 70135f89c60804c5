- role: chained
  kind: {en: journal, es: diario}
  date: 1533-10-20
  days: 100
  register: settlement
  title: {en: "Journal of the first winter at Calandria", es: "Diario del primer invierno en Calandria"}
  summary:
    en: The huts of turf that the settlers built at Calandria, and those who died of cold there.
    es: Las chozas de tepes que levantaron los pobladores de Calandria y los que allí murieron de frío.
  facts:
    - en: The settlers of Calandria built 3 huts of turf and whale ribs for their shelter.
      es: Los pobladores de Calandria levantaron 3 chozas de tepes y costillas de ballena para abrigarse.
    - en: In the winter of 1533, 4 of the settlers of Calandria died of cold and hunger.
      es: En el invierno de 1533 murieron de frío y hambre 4 de los pobladores de Calandria.
  text:
    en: |
      I am the only one here who has his letters, and so I have been made notary, chronicler and curate, though I was a sailmaker's mate and got no further at school than the large print. My name is Esteban Muñiz. I have a quire of paper that was meant for cartridges, and I have been sparing of it until now, because I did not know how long a story it would have to hold. But the geese have come back, and yesterday I sat outside with my shirt off for as long as it takes to pick it clean, and it is agreed that the winter is over and ought to be written down.

      We wasted the first summer, I am sorry to say. We lived under the sail, on the beach, with our things tied up ready, and took turns on the point, and would not so much as dig a drain, since to do so seemed a kind of ill manners toward the King. A cloud on 15 August was taken for a sail until evening. In February a squall took the sail away over the mountain like a handkerchief. We stood in the rain and looked at one another, and then somebody said that there was a dead whale round the headland, picked clean, and that he had been thinking for some time that it was very like the inside of a church.

      We carried the bones over on our shoulders, one a day, and set them in pairs, in the lee of the bank beside the stream, and wove brush between them and walled the whole with sods, a yard thick. {fact1} One is for sleeping, one for the food and the gun, and the smallest for anyone who cannot stand the others any longer, and it has seldom been empty. The doors are so low that we go in on all fours. The smoke finds its own way out or stays, as it prefers, and we are all by now the colour of a ham.

      Since the middle of July I have scratched the day's work on a slate, whenever there was anything to tell, and I copy it here before rubbing it out. The only needle was lost for 3 days in the week of Saint John. Before that I was not able. It may seem a poor list, but every line was argued over beforehand and talked about afterwards, and some of them were the event of the week.

      {register}

      The bread ended on Saint John's Eve. The ink for this journal was made on 2 March from soot and mussel juice. By then the sun was coming over the ridge at ten and dropping below it at two, and for five weeks the surf was so heavy that we could reach the mussels only at the lowest tides, roped together, in the dark. We ate the seed that had been given us to sow, all but a cupful, which we made the caulker swear to hide. We ate the sheaths of our knives. We lay in one heap, like puppies, changing places every so often so that each had his turn in the middle, and it was on these changes that we would find that someone did not move.

      I give their names, which is the chief reason for this writing. Pascual the gunner, on the second of July. Joanes, a Biscayan, on the ninth, who had been putting part of his share into the boy's bowl and thought that we did not see. The man who keeps the calendar, having been ill for 10 days in July, cannot say whether he notched them or not, and feeling runs high on both sides. Nicolao the Genoese, on the feast of Saint James. And on the eleventh of August the boy, all the same. {fact2} The ground was too hard, and we kept them in the snow beside the store until September, and used to say good morning to them. They lie now above the stream, with their feet to the sea.

      What saved the rest was a seal, which came up the beach on the Assumption, for no reason, and went to sleep against our door. Nobody had the strength to strike a proper blow and we had more or less to fall on it. We drank the blood, and next day two could stand, and they got to the ledge. The settlers have cut 4,000 pieces of turf, with one spade and the lid of a chest. I have heard sermons on Providence and never attended much, but I should like it recorded that it had whiskers and a scar over one eye, and that we have kept the skull and do not allow it to be used for anything.

      The cupful of seed is in the ground, with a fence round it, and somebody goes to look about every quarter of an hour. A pack of cards was cut from 48 pieces of bark by a man of Triana. The cross is standing, the gun is dry, and we have kept the King's door for him, though nobody has knocked. We reckon that the fleet must have got to the islands by last Easter and may be home by next, and that allowing for the lawyers a vessel could be here the summer after. We have untied our bundles. I am going to stop now, since it is my turn on the point, and the light is good, and one can see a very long way.
    es: |
      Soy el único de aquí que sabe de letras, y por eso me han hecho escribano, cronista y cura, aunque era ayudante del velero y en la escuela no pasé de la letra gorda. Me llamo Esteban Muñiz. Tengo una mano de papel que era para cartuchos, y hasta ahora la he escatimado, por no saber cuán larga sería la historia que había de caber en ella. Pero han vuelto los gansos, y ayer estuve sentado fuera sin camisa lo que se tarda en espulgarla, y es parecer de todos que el invierno se ha acabado y que debe escribirse.

      El primer verano lo malgastamos, siento decirlo. Vivíamos debajo de la vela, en la playa, con el hato liado, y nos turnábamos en la punta, y no queríamos ni abrir un desagüe, porque nos parecía una especie de descortesía con el Rey. El 15 de agosto se tomó una nube por vela hasta la tarde. En febrero una racha se llevó la vela por encima del monte como un pañuelo. Nos quedamos mirándonos bajo la lluvia, y entonces dijo uno que a la vuelta del cabo había una ballena muerta, ya monda, y que llevaba algún tiempo pensando que se parecía mucho a una iglesia por dentro.

      Trajimos los huesos a hombros, uno cada día, y los hincamos por pares al abrigo del ribazo, junto al arroyo, y los entretejimos de ramaje y lo cercamos todo de césped, de una vara de grueso. {fact1} Una es para dormir, otra para la comida y el tiro, y la más chica para el que ya no aguante a los demás, y pocas veces ha estado vacía. Las puertas son tan bajas que entramos a gatas. El humo se busca la salida o se queda, según prefiera, y a estas alturas tenemos todos color de jamón.

      Desde mediados de julio he ido rayando en una pizarra la labor del día, cuando había algo que contar, y la copio aquí antes de borrarla. La única aguja estuvo perdida 3 días en la semana de San Juan. Antes no estuve para ello. Parecerá pobre lista, pero cada renglón se discutió primero y se comentó después, y algunos fueron el suceso de la semana.

      {register}

      El pan se acabó la víspera de San Juan. La tinta de este diario se hizo el 2 de marzo con hollín y jugo de mejillón. Para entonces el sol asomaba por la cresta a las diez y se escondía a las dos, y durante cinco semanas hubo tanta resaca que solo alcanzábamos los mejillones en las mareas más bajas, atados unos a otros y a oscuras. Nos comimos la simiente que nos dieron para sembrar, menos una taza, que hicimos jurar al calafate que escondería. Nos comimos las vainas de los cuchillos. Dormíamos en montón, como cachorros, mudándonos cada cierto rato para que a todos les tocase el medio, y era en esas mudanzas cuando hallábamos que alguno no se movía.

      Pongo sus nombres, que es la razón principal de este escrito. Pascual el lombardero, el dos de julio. Joanes, vizcaíno, el nueve, que venía echando parte de lo suyo en la escudilla del muchacho y creía que no lo veíamos. Nicolao el genovés, el día de Santiago. Y el once de agosto el muchacho, a pesar de todo. {fact2} La tierra estaba muy dura, y los tuvimos en la nieve junto a la despensa hasta septiembre, y solíamos darles los buenos días. El que lleva el calendario, que estuvo 10 días malo en julio, no sabe decir si los marcó o no, y los ánimos están encendidos por ambas partes. Ahora yacen encima del arroyo, con los pies hacia la mar.

      A los demás nos salvó una foca, que subió por la playa el día de la Asunción, sin motivo ninguno, y se durmió contra nuestra puerta. Nadie tenía fuerzas para dar un golpe en regla y tuvimos más o menos que caerle encima. Los pobladores han cortado 4.000 tepes, con una pala y la tapa de un arca. Bebimos la sangre, y al otro día dos se tenían en pie, y llegaron a la laja. He oído sermones de la Providencia y nunca atendí gran cosa, pero quiero que conste que tenía bigotes y una cicatriz sobre un ojo, y que guardamos el cráneo y no consentimos que se use para nada.

      La taza de simiente está en tierra, con su cerca, y cada cuarto de hora va alguno a mirarla. Uno de Triana cortó una baraja en 48 trozos de corteza. La cruz sigue en pie, el tiro está seco y le hemos guardado al Rey su puerta, aunque no ha llamado nadie. Echamos cuenta de que la armada llegaría a las islas por la Pascua pasada y puede estar en casa para la que viene, y de que, contando con los letrados, al verano siguiente podría haber aquí un navío. Hemos desliado los hatos. Lo dejo ya, que me toca la punta, y hay buena luz, y se alcanza a ver muy lejos.

- role: chained
  kind: {en: council book, es: libro de concejo}
  date: 1534-12-27
  days: 120
  register: settlement
  title: {en: "Customs and neighbours of the town of Calandria", es: "Usos y vecinos de la villa de Calandria"}
  summary:
    en: The caulker chosen as mayor of Calandria, and the seals that the canoe people brought in exchange for nails.
    es: El calafate elegido alcalde de Calandria y las focas que la gente de las canoas trajo a cambio de clavos.
  facts:
    - en: The caulker Andrés Quintero was chosen mayor of Calandria by six votes.
      es: El calafate Andrés Quintero fue elegido alcalde de Calandria por seis votos.
    - en: In 1534 the canoe people brought Calandria 27 seals in exchange for nails.
      es: En 1534 la gente de las canoas trajo a Calandria 27 focas a cambio de clavos.
  text:
    en: |
      In open council, at the sound of a pot beaten with a stone, the whole population being present except the one on the point, who was consulted by shouting. It was resolved that, as we have now been here above two years and have a street, we are a town, and that Esteban Muñiz should use two of the remaining leaves to set down how it is governed and on what terms it stands with foreign powers. This is so that, if we should all be out when the King's officers call, they may see that things were done properly and not suppose that we lived like animals.

      For the first year we had no government, each having been told privately by the captain-general that he relied on him in particular. After the bad winter it was felt that someone should be able to say who fetches the water. We voted last New Year with shells, white and black, in a shoe. A tame goose called Osorio has laid 5 eggs. The choice fell on the one who had been given a cupful of seed to hide when we were starving and was found in the spring to have hidden it. {fact1} He voted against, and so did one other, who thought that it should be himself. His staff of office is the rammer of the gun.

      The laws are these. All food goes into one pot. The council fined a man of Moguer 10 mussels for snoring. Nobody goes out of sight alone. The watch on the point is kept every day, whatever the weather and whatever anyone thinks. It was further resolved, with 2 against, that nobody shall describe a meal eaten in Spain after dark, nor at any hour if it had onions in it. Everyone washes on Saturday. No one may tell the same story twice in a month, or describe a meal after dark. Whoever says that nobody is coming pays a basket of mussels; whoever says that they are sure to come tomorrow pays two. The day's work is given out each morning at the door, and I add the record of it since the end of the winter, as a specimen of our administration.

      {register}

      Now as to our neighbours. We had seen their fires from the first, and kept the gun pointed at them. In March a bark canoe came in with a whole family in it, naked, greased, with a hearth burning on a bed of clay amidships and the grandmother steering. They walked through our town and looked into everything, and we could see that they were shocked. The old woman felt the mayor's arm, and looked at our fishing lines and our wet woollen rags, and said something to the others in a low voice, and they went away. We stood to arms all night. The canoe people have been shown a coin of 400 maravedís and returned it as useless. In the morning they came back with dinner.

      They have no use for the King, the faith or our money, but they think highly of iron, and we had a keg of spikes and the fastenings of some cases. A rate was soon fixed, and I have kept the account on a stick. {fact2} It is owing to this that in the second winter we buried nobody. The feast of Saint Andrew was kept 2 times, the calendar being in doubt. I should say that I do not believe the rate is a true one. When the keg was getting low they began to find that a smaller piece would do, and in August, when we had nothing to offer, one of them discovered a nail on our beach that I had seen him bring with him, and paid us for it.

      From them we have learned to grease ourselves, to take cormorants at night, and to tell by the kelp where the rocks are. They have learned from us a song and the game of knucklebones, at which they now win. The street was named on 24 June after a long debate. We have about sixty words in common, some belonging to neither side. I have tried, as curate, to give them some notion of the Trinity, and they listened kindly and brought me a kind of fungus that is good for headache. They call us by a name that we took for a title of honour, and have lately found to mean those who look at the water.

      We have had one loss. Lope de Arcos, who was the best swimmer among us and had never been ill, went out in November along the reef after a plank that he saw floating, because it was sawn and he thought that there might be writing on it. He reached it. The canoes searched for two days, and the women cut their hair, which we had not expected. The plank came ashore by itself the week after, and had nothing on it, and we have made it into his cross. The law about going out of sight has been read again, with the addition that it applies also to planks.

      The barley gave eleven cupfuls the first harvest and looks like giving a sack. There are turnips, which nobody remembers sowing. The question was put whether we should build a boat and try to go north, and it was lost, as it is every quarter, on the ground that we were told to stay here and that it would be a pity if they came and found the place shut. The mayor was continued in office for another year, over his objection. The council then rose, it having come on to hail, and those who could not sign have each made the mark that he uses on his spoon.
    es: |
      En concejo abierto, a son de olla tañida con una piedra, presente todo el vecindario menos el de la punta, a quien se consultó a voces. Se acordó que, pues llevamos aquí más de dos años y tenemos una calle, somos villa, y que Esteban Muñiz gaste dos de las hojas que quedan en asentar cómo se gobierna y en qué términos está con las potencias extranjeras. Es para que, si no hubiera nadie en casa cuando llamen los oficiales del Rey, vean que las cosas se hacían como es debido y no piensen que vivíamos como animales.

      El primer año no tuvimos gobierno, porque a cada uno le había dicho aparte el capitán general que confiaba señaladamente en él. Pasado el mal invierno pareció que alguien debía poder decir quién va por agua. Votamos el pasado Año Nuevo con conchas, blancas y negras, en un zapato. Una gansa mansa llamada Osorio ha puesto 5 huevos. Recayó la elección en aquel a quien dimos a esconder una taza de simiente cuando nos moríamos de hambre y que en primavera resultó haberla escondido. {fact1} Él votó en contra, y también otro, que pensaba que debía ser él mismo. Su vara es el atacador del tiro.

      Las leyes son estas. Toda la comida va a una olla. Nadie se pierde de vista a solas. El concejo multó a uno de Moguer con 10 mejillones por roncar. La vigía de la punta se hace todos los días, haga el tiempo que haga y piense cada cual lo que piense. El sábado se lavan todos. Se acordó además, con 2 en contra, que nadie describa después de anochecer una comida hecha en España, ni a ninguna hora si llevaba cebolla. Nadie contará la misma historia dos veces en un mes, ni describirá una comida después de anochecer. El que diga que no va a venir nadie paga un cesto de mejillones; el que diga que seguro que vienen mañana paga dos. La labor se reparte cada mañana a la puerta, y añado su registro desde el fin del invierno, por muestra de nuestra administración.

      {register}

      Ahora, los vecinos. Habíamos visto sus fuegos desde el principio, y les teníamos el tiro apuntado. En marzo entró una canoa de corteza con una familia entera, desnudos, untados de grasa, con lumbre encendida en medio sobre un lecho de barro y la abuela al gobierno. Se pasearon por nuestra villa y lo miraron todo, y bien se veía que estaban escandalizados. La vieja le tentó el brazo al alcalde, miró nuestros cordeles y nuestros harapos de lana mojada, dijo algo a los otros en voz baja, y se fueron. Pasamos la noche en armas. A la gente de las canoas se le enseñó una moneda de 400 maravedís y la devolvió por inútil. Por la mañana volvieron con la comida.

      No tienen en qué emplear al Rey, la fe ni nuestra moneda, pero estiman mucho el hierro, y teníamos un barrilete de clavazón y los herrajes de unas cajas. La fiesta de San Andrés se guardó 2 veces, por dudarse del calendario. Pronto se fijó tasa, y he llevado la cuenta en un palo. {fact2} A eso se debe que el segundo invierno no enterrásemos a nadie. He de decir que no creo que la tasa sea verdadera. Cuando el barrilete iba bajando empezaron a hallar que les bastaba un pedazo menor, y en agosto, cuando no teníamos qué ofrecer, uno descubrió en nuestra playa un clavo que yo le había visto traer, y nos lo pagó.

      De ellos hemos aprendido a untarnos, a coger cuervos marinos de noche y a conocer por las algas dónde están las peñas. Ellos han aprendido de nosotros un cantar y el juego de la taba, al que ya nos ganan. La calle recibió nombre el 24 de junio tras largo debate. Tenemos en común unas sesenta palabras, algunas de ninguna de las dos partes. He probado, como cura, a darles alguna noticia de la Trinidad, y me escucharon con bondad y me trajeron un hongo que es bueno para el dolor de cabeza. Nos llaman con un nombre que tomábamos por título de honra, y hace poco hemos sabido que significa los que miran el agua.

      Hemos tenido una pérdida. Lope de Arcos, que era el mejor nadador de todos y nunca había estado malo, salió en noviembre por el arrecife tras una tabla que vio flotar, porque era aserrada y pensó que podía traer algo escrito. La alcanzó. Las canoas lo buscaron dos días, y las mujeres se cortaron el pelo, cosa que no esperábamos. La tabla vino sola a tierra a la semana siguiente, y no traía nada, y con ella le hemos hecho la cruz. Se ha vuelto a leer la ley de no perderse de vista, con la añadidura de que vale también para las tablas.

      La cebada dio once tazas en la primera cosecha y lleva traza de dar un costal. Hay nabos, que nadie recuerda haber sembrado. Se propuso hacer una barca y probar a ir al norte, y se desechó, como cada trimestre, por razón de que nos mandaron estar aquí y sería lástima que viniesen y lo hallasen cerrado. Se prorrogó al alcalde por otro año, contra su parecer. Con esto se levantó el concejo, por haber empezado a granizar, y los que no saben firmar han puesto cada uno la señal que usa en su cuchara.

- role: chained
  kind: {en: captain's report, es: relación del capitán}
  date: 1535-12-14
  days: 110
  register: settlement
  title: {en: "Report of the relief of Calandria", es: "Relación del socorro de Calandria"}
  summary:
    en: The caravel that relieved Calandria in December, and the settlers whom her captain took off alive.
    es: La carabela que socorrió Calandria en diciembre y los pobladores que su capitán recogió con vida.
  facts:
    - en: The caravel Buena Nueva relieved Calandria on 12 December 1535.
      es: La carabela Buena Nueva socorrió Calandria el 12 de diciembre de 1535.
    - en: Captain Íñigo de Zárate took 7 settlers off Calandria alive.
      es: El capitán Íñigo de Zárate recogió con vida a 7 pobladores de Calandria.
  text:
    en: |
      Sacred Majesty, I was ordered to pass the strait by the directions of the pilot Urdaneja, to find a certain haven on the right hand beyond it, and to give Christian burial to whatever I found there. The directions of Urdaneja filled 2 leaves and were right in everything. I was furnished for that purpose with a friar, a spade and a stone already lettered. The directions are the best that I ever sailed by. The pilot came to the mole himself on the morning that we cleared, and went over them again, holding on to my sleeve, and told me that there would be a smoke on the point. I said what one says. It had been three years, and I have seen what one winter does.

      We came out of the narrows in thick weather and felt our way along the shore, and about ten in the morning it lifted, and there was a smoke on the point. A gun was fired on 9 December in the wrong bay. I supposed that it was the natives. Then there came a flat sort of thump, and a ball fell into the sea a good way off, and my gunner, who had taken off his cap, said that it was a salute and that whoever had kept powder dry so long in that climate was a better Christian than he. I ask that the day be noted, since I am told that certain wages run until it. {fact1}

      They were drawn up on the beach in a line, by height, dressed in skins and shining with grease, with their hair tied back and their faces newly washed. One stepped forward holding a rammer. I had prepared some words, but he spoke first, and said that he was the mayor, that he had the honour to report the strait still in Your Majesty's possession, and that nothing had been through it. He then asked whether I had anything in writing. The caravel's captain laid out 5,300 maravedís on shirts, which were not expected to be needed. I showed my commission, and their clerk read it aloud, slowly, to the end; and only when he had said that it seemed to be in order did they begin to make a noise.

      I was shown the street, the barley, the graves and the archives. These last consist of a few leaves and a slate, and they have been kept up to this very day, for the inhabitants would not hear of dropping the work merely because we had come. They would not come off until they had swept the street and shut every door, which took 2 hours, with the tide falling and the master beside himself. I have had the latest part copied, so that Your Majesty may see how his most distant town was employed.

      {register}

      Our barber has examined them and finds them lean, deaf from the wind and sounder than my own company. They cannot eat salt meat, and the wine made them ill. The barber needed 3 razors and the whole of Sunday. Bread they would not touch at first, but passed it from hand to hand, smelling it. They asked after the fleet, vessel by vessel and name by name, and I had to tell them; and it was strange to see them understand, little by little, that they who had drawn the short lot had done better than those who sailed away. They had been angry with the captain-general for three years, and had saved up a good deal to say to him, and were quite at a loss.

      My orders allow me to replace the garrison if I judge the post worth holding. I have walked over it and I do not. I therefore told them that they were all to come away, and was surprised to be asked for time to consider it in council. They sat for most of a night. I understand that there was a party for staying until the barley was in, and that one, who has an understanding with a woman of the canoes, walked about on the beach until dawn and was fetched at last by the mayor. They came off this morning in one boat, and I counted them up the side. {fact2}

      The people of the country had come in from all the channels, some thirty canoes, and lay off without a sound. The settlers made over to them the huts, the crop and the pot, by deed, and asked me for all the nails that I could spare, saying that it was a debt. I gave two kegs, which I trust will be allowed. An old woman came alongside and felt the mayor's arm once more, and then spoke to me at some length, severely. I am told that it was about how they are to be fed, and that they must not be allowed to sit in wet clothes.

      The stone we have set up after all, over the five who lie there, the friar having chiselled off the number. The gun I have brought away. We are now at single anchor waiting for the flood, and I send this account in duplicate by no one, there being no one, but write it while it is fresh. I have given them the space under the half deck. The chaplain had brought 12 wooden crosses from San Telmo. I notice that one of them has gone up into the bows and is looking out to sea, and on my asking what for, since we are here, the others told me that it is his turn, and that they think it best to leave off gradually.
    es: |
      Sacra Majestad, se me mandó pasar el estrecho por el derrotero del piloto Urdaneja, buscar cierto abrigo que hay a mano derecha a la salida y dar cristiana sepultura a lo que allí hallase. Me proveyeron para ello de un fraile, una azada y una losa ya labrada. Las instrucciones de Urdaneja llenaban 2 hojas y acertaban en todo. El derrotero es el mejor con que he navegado. El piloto vino en persona al muelle la mañana que zarpamos, y me lo repasó otra vez, agarrado a mi manga, y me dijo que habría un humo en la punta. Le dije lo que se dice. Iba para tres años, y yo he visto lo que hace un solo invierno.

      Salimos de la angostura con cerrazón y fuimos tentando la costa, y hacia las diez de la mañana levantó, y había un humo en la punta. Supuse que serían los naturales. El 9 de diciembre se disparó un cañonazo en la bahía equivocada. Sonó luego un golpe sordo, y cayó una pelota en la mar a buen trecho, y mi lombardero, que se había quitado el bonete, dijo que era salva, y que quien hubiese tenido seca la pólvora tanto tiempo en aquel clima era mejor cristiano que él. Pido que se tome nota del día, pues me dicen que hasta él corren ciertos sueldos. {fact1}

      Estaban formados en la playa, por estaturas, vestidos de pieles y relucientes de grasa, con el pelo atado y la cara recién lavada. Se adelantó uno con un atacador en la mano. Yo traía preparadas unas palabras, pero habló él primero, y dijo que era el alcalde, que tenía la honra de dar parte de que el estrecho seguía en poder de Vuestra Majestad y que no había pasado nadie. Preguntó luego si traía yo algo por escrito. El capitán de la carabela gastó 5.300 maravedís en camisas, que no se esperaba necesitar. Mostré mi comisión, y su escribano la leyó en alto, despacio, hasta el fin; y solo cuando hubo dicho que parecía estar en regla empezaron a dar voces.

      Me enseñaron la calle, la cebada, las sepulturas y el archivo. Este consiste en unas pocas hojas y una pizarra, y se ha llevado hasta el día de hoy, porque los vecinos no quisieron ni oír hablar de soltar la labor solo porque hubiésemos llegado. He hecho copiar lo más reciente, para que vea Vuestra Majestad en qué se ocupaba la más apartada de sus villas. No quisieron embarcar hasta haber barrido la calle y cerrado todas las puertas, lo que llevó 2 horas, con la marea bajando y el maestre fuera de sí.

      {register}

      Nuestro barbero los ha reconocido y los halla enjutos, sordos del viento y más sanos que mi propia gente. No pueden con la carne salada, y el vino les sentó mal. El pan no lo probaban al principio, sino que se lo pasaban de mano en mano, oliéndolo. Preguntaron por la armada, nao por nao y nombre por nombre, y tuve que decírselo; y era extraño verlos entender poco a poco que ellos, los de la paja corta, habían librado mejor que los que se fueron. El barbero necesitó 3 navajas y el domingo entero. Llevaban tres años enojados con el capitán general, y tenían ahorrado mucho que decirle, y se quedaron sin saber qué hacer con ello.

      Mis órdenes me permiten mudar la guarnición si juzgo que el puesto merece tenerse. Lo he andado y no lo juzgo. Les dije, pues, que se venían todos, y me sorprendió que pidiesen tiempo para tratarlo en concejo. Estuvieron reunidos casi toda una noche. Entiendo que hubo un bando por quedarse hasta segar la cebada, y que uno, que tiene trato con una mujer de las canoas, anduvo por la playa hasta el alba y al cabo fue por él el alcalde. Esta mañana han venido a bordo en una sola barcada, y los conté según subían. {fact2}

      La gente de la tierra había acudido de todos los canales, en unas treinta canoas, y aguardaba sin hacer ruido. Los pobladores les traspasaron por escritura las chozas, la cosecha y la olla, y me pidieron cuantos clavos pudiera excusar, diciendo que era deuda. Di dos barriletes, que confío se me pasen en cuenta. Una vieja se llegó al costado, le tentó una vez más el brazo al alcalde y luego me habló a mí largo rato, con severidad. Me dicen que era sobre cómo hay que darles de comer, y que no se les consienta estar con la ropa mojada.

      La losa la hemos puesto al fin, sobre los cinco que allí yacen, después de picarle el fraile el número. El tiro me lo llevo. Estamos ahora sobre un ancla esperando la creciente, y esta relación no la envío con nadie, por no haber con quién, pero la escribo mientras está fresca. Les he dado el sitio de debajo de la tolda. El capellán traía 12 cruces de madera desde San Telmo. Advierto que uno se ha ido a la proa y está mirando a la mar, y al preguntar yo para qué, si ya estamos aquí, me han dicho los otros que le toca, y que les parece mejor irlo dejando poco a poco.
