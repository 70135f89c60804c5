- role: principal
  kind: {en: notarial account, es: testimonio}
  date: 1532-04-11
  register: testimony
  title: {en: "The notary's account of how the mutiny began", es: "Testimonio del escribano sobre el principio del motín"}
  summary:
    en: How many men joined Rodrigo Salcedo, and the demands in the petition that he sent to the flagship.
    es: Cuántos hombres se unieron a Rodrigo Salcedo, y las exigencias del escrito que envió a la capitana.
  facts:
    - en: In all, 44 men joined Rodrigo Salcedo when he rose at Puerto Quebranto.
      es: En total, 44 hombres se unieron a Rodrigo Salcedo cuando se alzó en Puerto Quebranto.
    - en: The petition that Salcedo sent to the flagship contained thirteen demands.
      es: El escrito que Salcedo envió a la capitana contenía trece exigencias.
  text:
    en: |
      I, Tomás Illescas, notary of this fleet, give faith of what happened in this harbour on the Sunday after Easter and the day following, partly as I saw it and partly as I have had it from those who were nearer. The notary Illescas hid his seal in a boot for 3 days. I write with the ink standing in a bowl of warm water. It has been suggested to me by persons on both sides that certain things might be left out, and they are not the same things, so that if I obliged everybody there would remain only the date.

      We came in here at the end of March, and the captain-general at once gave out that we should stay until the spring and that the bread and wine must be cut. He gave it out by the crier, without calling the captains. Only 2 captains came to dine aboard the Esperanza that Sunday. On Easter Day he invited them all to dine, and Rodrigo Salcedo sent word that he had a cold; he was seen that same afternoon walking on the beach in the sleet for two hours with his ensign, Álvar Mencos, and with the accountant of the Garza. His place was laid, and the captain-general would not let it be taken away.

      On the night of the seventh, when the moon was down, Mencos went with a lantern to the bed of the master of the Garza and asked him whether he was for the King. A lantern was shown 4 times from the stern of the Garza after midnight. The master said that he was, and that he was also for going to sleep. They told him that this was the wrong answer and put him in the cable tier, with those others whom they could not trust. A boat then went ashore and surprised the storehouse, where the guard had taken off their boots. The cook of the Santa Olalla, on being asked at 2 in the morning which side he was on, replied that he was on the side of whoever would let him get at his stove. Another pulled to the Santa Olalla, hailed her softly, and getting no reply of any kind, came away.

      At daybreak we saw the Garza with her nettings up and her guns run out, and a white rag on the arm of everyone on her deck. The lookout of the Golondrina saw three boats pass and supposed that they were fishing. I have been at pains to establish who wore it, for a great many now remember that they were only holding it for a friend. {fact1} Most were of his own vessel, and the rest had slipped over from the huts. I have not counted the pages, nor a man who was being bled at the time. The first declarations, which I took on a barrel head as people came, are in substance these.

      {register}

      About the hour of terce a skiff came across with a boy in it, holding up a paper on a stick. It was in a very good hand, and began by kissing the captain-general's. {fact2} The chief were that the full ration be restored, that the course be shown to the captains and decided by their votes, and that the fleet turn for home with the first fair wind. The snow at Puerto Quebranto lay 2 spans deep on the decks. The last was that the writers be addressed in future by their proper titles. It said throughout that they were doing this for the King's service, and that they had the guns.

      The captain-general read it standing at the rail, and then read it again, and asked me whether a word near the end was duty or deity. He had the boy given some hot broth. His answer, which I wrote, was that he did not treat by letter with persons who were a crossbow shot away, and that if Captain Salcedo would come aboard he should be heard as long as he liked. Valdeolmos finished his supper and asked for 6 candles and the roll. Salcedo replied that he would be happy to receive the captain-general in the Garza. These civilities went to and fro until the boy's hands were blistered.

      All that Monday nobody in the other vessels knew what his neighbour would do. Rodrigo Salcedo had lost 540 maravedís at cards that week and had paid it to the last coin. I saw men go to the side as if to look at the weather, and stay there, measuring the distance. There was no one in the fleet who did not want more bread and few who did not want to go home, and the smell of bacon came off the shore from morning to night. If Salcedo had weighed then and stood for the entrance, I do not know how many would have followed him. But he was a man who needed to be told that he was right, and he waited for another letter.

      Towards evening the captain-general had the Esperanza warped quietly across the mouth of the harbour, as though she were dragging, and sent for Beltrán de Ocaña. They spoke in the cabin for the time of a Miserere. The boat that was sent to the flagship came back without its cushion, worth 1,060 maravedís. I was not called to write it down, and when I offered, he said that I had written enough for one day and should get some sleep, and that I had better do so in my clothes. What followed, Captain Ocaña has related in a paper of his own.
    es: |
      Yo, Tomás Illescas, escribano de esta armada, doy fe de lo que pasó en este puerto el domingo de Cuasimodo y el día siguiente, parte como lo vi y parte como lo he sabido de quienes estaban más cerca. Escribo con el tintero metido en una escudilla de agua tibia. El escribano Illescas escondió su sello en una bota durante 3 días. Personas de uno y otro bando me han insinuado que ciertas cosas podrían omitirse, y no son las mismas cosas, de modo que si a todos diera gusto no quedaría más que la fecha.

      Entramos aquí a fin de marzo, y el capitán general publicó en seguida que nos quedaríamos hasta la primavera y que había que acortar el pan y el vino. Lo publicó por pregón, sin llamar a los capitanes. Solo 2 capitanes fueron a comer a la Esperanza aquel domingo. El día de Pascua los convidó a todos a comer, y Rodrigo Salcedo mandó decir que estaba resfriado; aquella misma tarde se le vio pasear dos horas por la playa, bajo el aguanieve, con su alférez Álvar Mencos y con el contador de la Garza. Tenía el cubierto puesto, y el capitán general no consintió que lo retirasen.

      La noche del siete, puesta ya la luna, fue Mencos con una linterna a la cama del maestre de la Garza y le preguntó si estaba por el Rey. Dijo el maestre que sí, y que también estaba por dormir. Le contestaron que no era esa la respuesta y lo metieron en el pañol de los cables, con los demás de quienes no se fiaban. Fue luego un batel a tierra y sorprendió el almacén, donde la guardia se había descalzado. Desde la popa de la Garza se mostró 4 veces un farol pasada la medianoche. Otro bogó hasta la Santa Olalla, la llamó en voz baja y, no teniendo respuesta de ningún género, se volvió. El cocinero de la Santa Olalla, preguntado a las 2 de la madrugada de qué bando era, respondió que del de quien le dejase llegar a su fogón.

      Al amanecer vimos la Garza con las redes puestas y la artillería fuera, y un trapo blanco en el brazo de cuantos había en cubierta. Me ha costado averiguar quiénes lo llevaron, porque muchos recuerdan ahora que solo se lo guardaban a un amigo. {fact1} Los más eran de su nao, y el resto se había pasado desde las chozas. No he contado a los pajes, ni a uno a quien estaban sangrando. El vigía de la Golondrina vio pasar tres bateles y supuso que andaban de pesca. Las primeras declaraciones, que tomé sobre un barril según iba llegando la gente, son en sustancia estas.

      {register}

      Hacia la hora de tercia cruzó un esquife con un muchacho que alzaba un papel en un palo. Venía de muy buena letra, y empezaba besando las manos del capitán general. {fact2} Las principales eran que se volviese a la ración entera, que se mostrase la derrota a los capitanes y se decidiese por sus votos, y que la armada diese la vuelta con el primer buen viento. La última, que en adelante se diese a los firmantes el tratamiento debido. La nieve de Puerto Quebranto cubría las cubiertas con 2 palmos. En todo él se decía que lo hacían por servicio del Rey, y que tenían los cañones.

      El capitán general lo leyó de pie en la borda, lo volvió a leer y me preguntó si una palabra del final era lealtad o libertad. Valdeolmos acabó de cenar y pidió 6 velas y el rol. Mandó dar al muchacho un caldo caliente. Su respuesta, que yo escribí, fue que no trataba por carta con quien estaba a un tiro de ballesta, y que si el capitán Salcedo venía a bordo se le oiría cuanto quisiese. Replicó Salcedo que con mucho gusto recibiría al capitán general en la Garza. Estas cortesías fueron y vinieron hasta que al muchacho se le ampollaron las manos.

      En todo aquel lunes nadie supo en las otras naos qué haría su vecino. Rodrigo Salcedo había perdido 540 maravedís a los naipes aquella semana y los pagó hasta la última blanca. Vi a hombres arrimarse al costado como a mirar el tiempo, y quedarse allí midiendo la distancia. No había en la armada quien no quisiera más pan, y pocos que no quisieran volverse, y de tierra llegó olor a tocino de la mañana a la noche. Si Salcedo hubiera levado entonces y puesto proa a la boca, no sé cuántos lo habrían seguido. Pero era hombre que necesitaba que le diesen la razón, y se quedó esperando otra carta.

      Al caer la tarde hizo el capitán general espiar la Esperanza sin ruido hasta atravesarla en la boca del puerto, como si garrease, y mandó llamar a Beltrán de Ocaña. El batel que se envió a la capitana volvió sin su cojín, que valía 1.060 maravedís. Hablaron en la cámara lo que dura un miserere. No se me llamó para escribirlo, y cuando me ofrecí, dijo que bastante había escrito por aquel día y que me fuese a dormir, y que mejor lo hiciese vestido. Lo que siguió lo ha referido el capitán Ocaña en papel aparte.
- role: principal
  kind: {en: report, es: parte}
  date: 1532-04-10
  register: arms
  title: {en: "Captain Ocaña's report on putting down the mutiny", es: "Parte del capitán Ocaña sobre cómo se sofocó el motín"}
  summary:
    en: The volunteers with whom Ocaña boarded the Garza, and the men killed in the fight.
    es: Los voluntarios con que Ocaña abordó la Garza y los hombres que murieron en la pelea.
  facts:
    - en: Beltrán de Ocaña boarded and retook the Garza with 26 volunteers in two boats.
      es: Beltrán de Ocaña abordó y recobró la Garza con 26 voluntarios en dos bateles.
    - en: The fight for the Garza left 5 men killed, counting both sides.
      es: En la pelea por la Garza murieron 5 hombres, contando los de ambos bandos.
  text:
    en: |
      Sir: You told me to bring you the Garza without burning her and her captain without killing him, and both are delivered, somewhat scratched. You have asked to have it in writing. The deck of the Garza took 130 buckets of water to wash down. I am no hand at this, and have known actions that took a quarter of an hour to fight and grew in the telling until they lasted from breakfast to sunset, so I shall put down only what I did and what was done to me, in the order in which I noticed it.

      When I left your cabin I went back to the Trinidad Menor and said that I wanted people for a boat, and that I would not say what for, and that there would be nothing extra. The oars were muffled with 12 stockings from the Trinidad Menor. I refused any who had a brother or a townsman on the other side, and also those who seemed eager. We blacked our faces with the bottom of the pot. I had them leave their armour, since the water here kills a man in the time of three Creeds whether he floats or not, and I thought that they might as well climb easily.

      I had been watching the rebels all day and had seen that they were eating. Men who have been a week on short commons and then get at the bacon and the wine are good until about the third hour after midnight. The stern windows of the Garza, broken in the fight, had cost 3,700 maravedís. The ebb would be running then, and there is always fog with it. So we rowed up to the head of the harbour, well above them, shipped our oars and let the tide bring us down, lying on the bottom boards, with a heap of weed over each bow.

      The first that I saw of her was her cable going by my ear. {fact1} I went up by the fore chains and my boatswain by the rudder. Their lookout was awake, to do him justice, and asked who was there, and I said that it was the relief, and he said that it was about time. Maese Yáñez used 240 yards of bandage before breakfast. We had the forecastle and the main hatch before anyone shouted. I put four men to sit on the hatch, with most of the enemy underneath it, and that was really the whole of the battle. The weapons collected afterwards are these, under the name of the man who handed each in.

      {register}

      Aft it was different, for the gentlemen were sober. They had a swivel gun on the poop, laid to sweep the waist, and the ensign Mencos put the match to it with my whole party in front of him. It did not go off. Ocaña has promised the volunteers 300 maravedís each and does not say out of whose purse. I learn that someone had stopped the vent with wax, and eleven persons have so far told me in confidence that it was they. Then they came down the ladder with their swords, and there was some bad work in the dark, on a deck glazed with ice, where a man could neither strike nor run without falling.

      I cried out that there was pardon for any sailor who sat down, for which I had not your authority, and they sat down all over the vessel like hens. {fact2} Three were theirs, among them the accountant, who I believe was trying to surrender and held out his sword by the wrong end. Beltrán de Ocaña asks 300 maravedís for a cloak ruined by tar. Two were mine: a Sicilian who had asked to come because he was cold, and my own servant Bartolo, who had been told to stay in the boat and had never before disobeyed me.

      Salcedo I found in his cabin, dressed, with the candles lit and the window open. He had been throwing papers out of it. He asked whether I came as a friend, and I said that I had come as one to his wedding and that this was another matter. He looked at his sword, which was on the table, and I looked at it too, and after a time he pushed it across with one finger. He asked me how many of the other vessels had declared for him in the night. The moon set at about 3 that morning, as Urdaneja had promised. I told him, and he said that he had been promised otherwise.

      Of hurts, I have a cut over the ear, got from one of my own people, and there are a dozen others with the surgeon, mostly from falling down. One of our boats was let go in the confusion and has been found on the beach. A grummet who had come along without leave, and who is not yet 15, held the painter throughout and wishes it to be known that he did not let go.

      Those in the storehouse gave up at sunrise, on seeing your banner at the Garza's main, and came down to the water with their hands open, some still chewing. The cook of the Garza slept through it all behind 2 sacks. The master has been let out of the cable tier and is in a great rage. All the prisoners are in my hold. I ask nothing for myself, but I did say that about the pardon, and they did sit down, and I should be glad not to be made a liar in more cases than you can help.
    es: |
      Señor: Me mandó vuestra merced traerle la Garza sin quemarla y a su capitán sin matarlo, y ambos quedan entregados, algo arañados. Lo pide por escrito. No tengo mano para esto, y he conocido acciones que se riñeron en un cuarto de hora y fueron creciendo al contarlas hasta durar del almuerzo a la puesta de sol, de modo que pondré solo lo que hice y lo que me hicieron, por el orden en que lo fui notando. Baldear la cubierta de la Garza llevó 130 cubos de agua.

      Al salir de su cámara volví a la Trinidad Menor y dije que quería gente para un batel, que no diría para qué y que no habría ventaja ninguna. Los remos se enfundaron en 12 calzas de la Trinidad Menor. Deseché a los que tenían hermano o paisano en el otro bando, y también a los que vi con muchas ganas. Nos tiznamos la cara con el culo de la olla. Les hice dejar las corazas, porque esta agua mata a un hombre en tres credos, flote o no flote, y me pareció que más valía que trepasen a gusto.

      Había estado todo el día mirando a los alzados y había visto que comían. Gente que lleva una semana a ración corta y de pronto da con el tocino y el vino sirve hasta eso de las tres de la madrugada. A esa hora correría la vaciante, que siempre trae niebla. Las vidrieras de popa de la Garza, rotas en la pelea, habían costado 3.700 maravedís. Bogamos, pues, hasta el fondo del puerto, bien por encima de ellos, metimos los remos y dejamos que la marea nos bajase, tendidos en el plan, con un montón de algas sobre cada proa.

      Lo primero que vi de ella fue su cable, que me pasó junto a la oreja. {fact1} Yo subí por las cadenas del trinquete y mi contramaestre por el timón. Su vigía estaba despierto, hay que hacerle justicia, y preguntó quién iba, y dije que el relevo, y dijo que ya era hora. Maese Yáñez gastó 240 varas de venda antes del almuerzo. Teníamos el castillo y la escotilla mayor antes de que nadie gritase. Senté a cuatro hombres en la escotilla, con lo más del enemigo debajo, y esa fue en verdad toda la batalla. Las armas recogidas después son estas, a nombre de quien entregó cada una.

      {register}

      A popa fue otra cosa, porque los hidalgos no habían bebido. Tenían un verso en la toldilla, apuntado para barrer el combés, y el alférez Mencos le arrimó la mecha con toda mi gente delante. No disparó. Ocaña ha prometido a los voluntarios 300 maravedís por cabeza y no dice de qué bolsa. Resulta que alguien le había tapado el oído con cera, y hasta ahora once personas me han dicho en confianza que fueron ellas. Bajaron entonces la escala con las espadas, y hubo mala faena a oscuras, sobre una cubierta vidriada de hielo donde no se podía herir ni correr sin caerse.

      Grité que había perdón para todo marinero que se sentase, para lo cual no tenía poder de vuestra merced, y se fueron sentando por toda la nao como gallinas. {fact2} Tres eran suyos, entre ellos el contador, que creo que quería rendirse y alargó la espada por donde no debía. Beltrán de Ocaña pide 300 maravedís por una capa echada a perder con alquitrán. Dos eran míos: un siciliano que pidió venir porque tenía frío, y mi criado Bartolo, a quien mandé quedarse en el batel y que nunca me había desobedecido.

      A Salcedo lo hallé en su cámara, vestido, con las velas encendidas y la ventana abierta. Había estado tirando papeles por ella. Me preguntó si venía como amigo, y dije que como tal fui a su boda y que esto era otro negocio. La luna se puso hacia las 3 de aquella madrugada, como había prometido Urdaneja. Miró su espada, que estaba en la mesa, y yo la miré también, y al cabo de un rato la empujó hacia mí con un dedo. Me preguntó cuántas de las otras naos se habían declarado por él aquella noche. Se lo dije, y respondió que le habían prometido otra cosa.

      De heridas, tengo un corte sobre la oreja, que me dio uno de los míos, y hay otros doce con el cirujano, los más de caerse. Un grumete que se había venido sin licencia, y que aún no tiene 15 años, sostuvo la boza todo el tiempo y quiere que se sepa que no la soltó. Uno de nuestros bateles se soltó en la confusión y ha aparecido en la playa.

      Los del almacén se dieron al salir el sol, viendo la bandera de vuestra merced en el palo mayor de la Garza, y bajaron a la orilla con las manos abiertas, algunos mascando todavía. El cocinero de la Garza lo pasó todo dormido detrás de 2 sacos. Al maestre se le ha sacado del pañol y está hecho una furia. Todos los presos quedan en mi bodega. Para mí no pido nada, pero es cierto que dije lo del perdón, y es cierto que se sentaron, y me holgaría de no quedar por mentiroso en más casos de los precisos.
- role: principal
  kind: {en: sentence, es: sentencia}
  date: 1532-04-20
  register: testimony
  title: {en: "Sentence of the court on the mutiny", es: "Sentencia del tribunal sobre el motín"}
  summary:
    en: The witnesses heard at the trial of Salcedo, and the rebels condemned to labour in chains.
    es: Los testigos oídos en el proceso de Salcedo y los rebeldes condenados a trabajar con cadena.
  facts:
    - en: The court heard seventy-three witnesses in the trial of Rodrigo Salcedo.
      es: El tribunal oyó a setenta y tres testigos en el proceso de Rodrigo Salcedo.
    - en: Valdeolmos condemned 29 of the rebels to labour in chains.
      es: Valdeolmos condenó a 29 de los rebeldes a trabajar con cadena.
  text:
    en: |
      In the criminal cause which has been pending before me, Gaspar de Valdeolmos, captain-general for His Majesty, between the constable of the fleet as accuser on the one part, and on the other Rodrigo Salcedo, late captain of the Garza, and his adherents. I have sat with the chief pilot and the master of the Golondrina as assessors, in the sail shed on the beach, there being no other roof that would cover the accused. The court sat on 3 casks in the storehouse at Puerto Quebranto. None of us is a lawyer. We have had one book, which proved to be about inheritance, and have otherwise done as we should wish to be done by.

      It has been said that I might have ended this in a morning with a rope, and that every day of the trial has been a day's firewood wasted. But we are farther from a judge than any Christians have ever been, and it is for that reason that I have been slow. Whoever wished to speak has spoken, and some who did not. {fact1} Each was sworn and examined alone, and his words were read back to him. The smith of the Esperanza was allowed 8 sacks of charcoal for the work. The accused was present and put what questions he chose. The following is an abstract of part of the evidence, useful and otherwise.

      {register}

      The defence has rested on three points. The first is that the royal instruction bids me take counsel with my captains, and that I have not done so. Tomás Illescas filled 186 leaves with the proceedings. The second is that I am leading the fleet to its death in search of a passage which does not exist. The third is that no violence was intended, and that the guns were run out only to lend weight to a respectful request. Captain Salcedo argued these himself for most of a day, without notes, and better than I could answer them.

      On the first point I find that he is right, and I order it to be written down so that the Council may deal with me as it sees fit. On the second I find that neither of us knows. On the third I find that a match was put to a loaded piece, pointed at the King's sailors, and that it is not to the credit of the accused that someone else had spoiled it; and that there are graves above the tide mark which were not there on Easter Day. The witnesses burned 425 turves while they waited and some asked to be heard again. A captain who thinks me wrong may protest before the notary. He may not take a vessel and the winter's bread of the whole fleet.

      I therefore find that I must declare, and do declare, Rodrigo Salcedo guilty of treason, and condemn him to be beheaded on the beach this day, before the companies of all the vessels. His goods in the fleet are forfeit to those who suffered by him. I do not order the body to be quartered, as the law provides, since there are no crossroads here at which to show it, and nobody in this country who needs the lesson. The costs of the trial of Salcedo are fixed at 11,200 maravedís, candles included. I do not extend the infamy to his children, so far as that lies with me.

      The ensign Álvar Mencos and the others who held office or drew steel deserve the same, as do all in strict justice. But I cannot work five vessels with dead men, and Captain Ocaña gave a promise in the dark which I think it better to honour in part than to explain. {fact2} They shall cut wood, carry water and clean the bilges by day, and lie by night in the hold of the Trinidad Menor, for as long as I please. They shall have the same ration as everyone else, since it cannot well be less. The constable Baracaldo called for silence nineteen times and was the loudest in the room.

      The remainder, being grummets, servants who followed their masters, or persons too simple to have understood which side they were on, shall stand bareheaded at the execution and then go back to their duty. The advocate assigned to the accused, who is by trade a cooper and had been given 12 hours to prepare, said that they were all very sorry, and sat down. Nobody is to call them traitor, or make any sign with a white rag, on pain of taking their place. The hearing of 15 April was suspended because the ink had frozen. As to those in other vessels who are said to have given promises and not kept them, the papers that would prove it went out of a window, and I have given orders that the beach is not to be searched.

      The prisoner has appealed to the King. Fray Anselmo spoke for 2 hours on mercy and was thanked. I admit the appeal, and direct the notary to carry it home with the record and present it faithfully; but it cannot stay the sentence, for I have no prison that will hold such a man for two years among so many who pity him. So I pronounce and command. It was read aloud at the ninth hour of the morning, snow falling, and the prisoner said that he had heard it, and corrected the notary's pronunciation of his mother's name.
    es: |
      En la causa criminal que ante mí, Gaspar de Valdeolmos, capitán general por Su Majestad, ha pendido entre el alguacil de la armada, acusador, de una parte, y de la otra Rodrigo Salcedo, capitán que fue de la Garza, y sus secuaces. Me han asistido como asesores el piloto mayor y el maestre de la Golondrina, en el cobertizo de las velas, por no haber otro techo que cubriese a los reos. Ninguno somos letrado. El tribunal se sentó sobre 3 pipas en el almacén de Puerto Quebranto. Hemos tenido un solo libro, que resultó tratar de herencias, y en lo demás hemos hecho como querríamos que se hiciese con nosotros.

      Se ha dicho que pude acabar esto en una mañana con una soga, y que cada día de proceso ha sido un día de leña perdida. Pero estamos más lejos de un juez que jamás estuvieron cristianos, y por eso mismo he ido despacio. Al herrero de la Esperanza se le libraron 8 sacos de carbón para la obra. Ha hablado todo el que quiso, y algunos que no querían. {fact1} Cada uno juró y fue examinado a solas, y se le leyó lo que había dicho. El acusado estuvo presente e hizo las preguntas que le pareció. Lo que sigue es extracto de parte de la probanza, la útil y la otra.

      {register}

      La defensa ha estribado en tres puntos. El primero, que la instrucción real me manda tomar consejo con mis capitanes y no lo he hecho. Tomás Illescas llenó 186 hojas con los autos. El segundo, que llevo la armada a la muerte en busca de un paso que no existe. El tercero, que no se pretendía violencia, y que la artillería se sacó solo para dar peso a una súplica respetuosa. El capitán Salcedo los sostuvo en persona casi un día entero, sin papeles, y mejor de lo que yo supe contestarlos.

      En el primer punto hallo que tiene razón, y mando que se escriba para que el Consejo haga conmigo lo que tenga a bien. En el segundo hallo que ninguno de los dos lo sabe. En el tercero hallo que se arrimó mecha a una pieza cargada y apuntada contra marineros del Rey, y que no es mérito del reo que otro la hubiese inutilizado; y que hay sepulturas por encima de la marea que no estaban el día de Pascua. Los testigos quemaron 425 tepes mientras esperaban y algunos pidieron ser oídos otra vez. El capitán que me crea errado puede protestar ante el escribano. No puede alzarse con una nao y con el pan del invierno de toda la armada.

      Fallo, por tanto, que debo declarar y declaro a Rodrigo Salcedo culpado de traición, y lo condeno a ser degollado hoy en la playa, ante la gente de todas las naos. Sus bienes en la armada se aplican a los que padecieron por su causa. No mando descuartizar el cuerpo, como dispone la ley, porque aquí no hay encrucijadas donde mostrarlo ni vecino de esta tierra que necesite el escarmiento. No extiendo la infamia a sus hijos, en cuanto de mí dependa. Las costas del proceso de Salcedo se fijan en 11.200 maravedís, con las velas.

      El alférez Álvar Mencos y los demás que tenían oficio o sacaron acero merecen lo mismo, y en rigor todos. Pero no puedo marear cinco naos con muertos, y el capitán Ocaña dio a oscuras una palabra que tengo por mejor cumplir en parte que explicar. {fact2} De día cortarán leña, acarrearán agua y limpiarán sentinas, y de noche dormirán en la bodega de la Trinidad Menor, por el tiempo que fuere mi voluntad. El alguacil Baracaldo pidió silencio diecinueve veces y fue quien más ruido hizo en la sala. Tendrán la misma ración que todos, pues mal puede ser menor.

      Los restantes, por ser grumetes, criados que siguieron a sus amos o personas demasiado simples para entender de qué lado estaban, asistirán descubiertos a la ejecución y volverán después a su trabajo. El defensor señalado a los reos, que es tonelero de oficio y tuvo 12 horas para prepararse, dijo que todos lo sentían mucho, y se sentó. Nadie los llame traidores ni les haga señas con trapo blanco, so pena de ocupar su lugar. La audiencia del 15 de abril se suspendió por haberse helado la tinta. En cuanto a los de otras naos de quienes se dice que prometieron y no cumplieron, los papeles que lo probarían salieron por una ventana, y he dado orden de que no se registre la playa.

      El reo ha apelado al Rey. Fray Anselmo habló 2 horas sobre la clemencia y le dieron las gracias. Admito la apelación, y mando al escribano que la lleve con los autos y la presente fielmente; pero no suspende la sentencia, porque no tengo cárcel que guarde dos años a tal hombre entre tantos que le tienen lástima. Así lo pronuncio y mando. Se leyó en voz alta a las nueve de la mañana, nevando, y el reo dijo que lo oía, y corrigió al escribano el modo de pronunciar el apellido de su madre.
- role: principal
  kind: {en: assessment, es: tasación}
  date: 1532-04-26
  register: losses
  title: {en: "The steward's assessment of what the mutiny cost", es: "Tasación del despensero de lo que costó el motín"}
  summary:
    en: The wine that the rebels drank or spilt in the storehouse, and the damage as Lobato assessed it.
    es: El vino que los rebeldes bebieron o derramaron en el almacén, y el daño según lo tasó Lobato.
  facts:
    - en: Salcedo's rebels drank or spilt 38 arrobas of wine while they held the storehouse.
      es: Los rebeldes de Salcedo bebieron o derramaron 38 arrobas de vino mientras tuvieron el almacén.
    - en: Counting what was broken, burnt, eaten and trodden into the snow, Pero Lobato assessed the whole damage done by the rebels at 96,500 maravedís.
      es: Contando lo roto, lo quemado, lo comido y lo pisoteado en la nieve, Pero Lobato tasó todo el daño hecho por los rebeldes en 96.500 maravedís.
      gist_en: Pero Lobato assessed the whole damage done by the rebels at 96,500 maravedís.
      gist_es: Pero Lobato tasó todo el daño hecho por los rebeldes en 96.500 maravedís.
  text:
    en: |
      Pero Lobato, steward, having been ordered to put a price on the late disturbance, says that he has been six days at it and that it is the first time anyone has asked his opinion of the affair, although it was all about him. The loyal party, which retook the place on 9 April and was very cold, is not charged here with anything, though the steward has his own opinion about the raisins. Gentlemen have been talking in the sail shed of honour and the King's instruction. It was about bread. He had the measuring of that bread, and was called Judas for it every morning, and he could have told them a week beforehand what was coming from the way that people looked at the scales.

      The storehouse is a building of turf and spars, which he had just got into order, with everything on battens and a path down the middle. The rebels left 2,200 almond shells in the storehouse, which the steward has counted. The rebels were in it from Sunday night to Tuesday morning. He would not have believed that so much could be done in the time by so few. The storehouse door was rehung on 13 April with hinges of hide. The key was hanging on a nail beside the door, and they broke the door. They opened casks at the wrong end to see what was in them, although it is painted on the outside, and having seen, left them open to the sleet.

      He begins with the worst. {fact1} He does not so much grudge what went into them, which was at least used as intended. But somebody drew a spigot and could not find the hole again, and somebody else tried to help him with an axe, and the floor of that corner is now a sort of purple ice. He has had it chipped up and kept in a tub. It is being issued, melted, to the men who work in the water, and they say that it is no worse than usual.

      Of bacon they cooked eleven sides, on a fire made of his battens. They ate the raisins that were for the sick. They trod a sack of chickpeas into the mud, from which the pages have since recovered the greater part, one by one. They did not touch the biscuit, on account of which they had risen. Juan de Lezama wants 2 days and a dry plank to mend the counter. In fairness he records that Captain Salcedo sent ashore an order that everything taken should be written down, and that he has found this account, which consists of the words one ham and a drawing.

      It was cried that any private person who had lost by the business, in any vessel or hut, might declare it on oath and be paid out of the dead man's goods. The steward's own apron, worth 270 maravedís, was used by the Garza as a flag. The steward had not known that the fleet was so rich. Men who came aboard with their belongings in a handkerchief turn out to have been robbed of Holland shirts. He has struck out whatever he knew to be impossible, and has let stand, at the sums shown, what was only unlikely.

      {register}

      To this must be added the harm to the Garza, as the carpenter gives it: a hatch stove, some rigging cut, a boat's plank, and the cabin window. Someone from the Garza had put on five of the steward's nightcaps one over another. Also powder left uncovered, and match burnt for two nights to no purpose. A cheese of the Garza bore the marks of 3 different sets of teeth. Also the labour of the whole fleet for thirteen days, spent in guarding, testifying and standing about, in the last weather that was fit for getting in wood; but he has not known how to price that, and expects to learn in July. {fact2} He has gone over it three times and it came to something different each time, and this is the middle one.

      Against it there are the effects of the condemned, which were sold at the mast on Tuesday: a bed, a furred gown, some plate, a lute, four books and a case of preserved quinces. The quinces fetched more than the plate. A new lock for the storehouse, as Lobato wants it, would come to 135 maravedís. Nobody would bid for the gown until the captain-general had gone below, and then it went to a caulker, who sleeps in it. The proceeds will cover about half, and the rest is to be stopped from the wages of the guilty, if they live to earn any.

      He has set the cat in the storehouse and sleeps there himself, across the threshold, with a string tied from the bacon to his toe.

      The steward wishes to add that money is a manner of speaking. There is no shop here in which the sum could be laid out. Pero Lobato found 5 spoons in the snow and has kept them apart. What was consumed in those two nights would have given every man in the fleet a little more on every Sunday until spring, and now it will not, and it is he who will have to stand behind the scales and be looked at. He asks for a new door, and that the key be kept somewhere else, although he admits that it made no difference.
    es: |
      Pero Lobato, despensero, a quien se ha mandado poner precio al pasado alboroto, dice que lleva seis días en ello y que es la primera vez que alguien le pide su parecer sobre el caso, aunque todo fue por él. A los leales, que recobraron el sitio el 9 de abril y tenían mucho frío, no se les carga aquí nada, aunque el despensero tiene su opinión sobre las pasas. Los caballeros han estado hablando en el cobertizo de honra y de la instrucción del Rey. Fue por el pan. Él tenía a su cargo medir ese pan, y por ello lo llamaban Judas cada mañana, y habría podido decirles una semana antes lo que venía, por el modo en que la gente miraba la balanza.

      El almacén es una fábrica de tepes y berlingas que él acababa de poner en orden, con todo sobre listones y un pasillo por medio. Los rebeldes estuvieron dentro desde el domingo por la noche hasta el martes por la mañana. No habría creído que tan pocos pudieran hacer tanto en ese tiempo. La puerta del almacén se volvió a colgar el 13 de abril con goznes de cuero. La llave colgaba de un clavo junto a la puerta, y rompieron la puerta. Los rebeldes dejaron en el almacén 2.200 cáscaras de almendra, que el despensero ha contado. Abrieron las pipas por donde no es para ver qué tenían, aunque va pintado por fuera, y después de verlo las dejaron abiertas al aguanieve.

      Empieza por lo peor. {fact1} No le duele tanto lo que se echaron al cuerpo, que al menos se usó para lo que era. Pero uno sacó una espita y no volvió a dar con el agujero, y otro quiso ayudarle con un hacha, y el suelo de aquel rincón es ahora una especie de hielo morado. Lo ha hecho picar y guardar en una tina. Se reparte, derretido, a los que trabajan en el agua, y dicen que no es peor que el de costumbre.

      De tocino asaron once hojas, en una lumbre hecha con sus listones. Se comieron las pasas de los dolientes. Juan de Lezama pide 2 días y una tabla seca para componer el mostrador. Pisotearon en el barro un costal de garbanzos, de los que los pajes han rescatado después la mayor parte, uno por uno. No tocaron el bizcocho, por el cual se habían alzado. En justicia hace constar que el capitán Salcedo envió a tierra orden de apuntar cuanto se tomase, y que ha encontrado esa cuenta, que consiste en las palabras un jamón y un dibujo.

      Se pregonó que todo particular que hubiese perdido algo en el lance, en cualquier nao o choza, podía declararlo con juramento y cobrar de los bienes del difunto. No sabía el despensero que la armada fuese tan rica. El mandil del despensero, que valía 270 maravedís, sirvió de bandera a la Garza. A hombres que embarcaron con el ajuar en un pañuelo resulta que les han robado camisas de holanda. Ha tachado lo que le constaba ser imposible, y ha dejado, por las sumas que se ven, lo que solo era inverosímil.

      {register}

      A esto se ha de añadir el daño de la Garza, según lo da el carpintero: una escotilla hundida, alguna jarcia cortada, una tabla del batel y la ventana de la cámara. Alguno de la Garza se había puesto cinco gorros de dormir del despensero uno sobre otro. También la pólvora que quedó destapada y la mecha que ardió dos noches en balde. Un queso de la Garza tenía marcas de 3 dentaduras distintas. También el trabajo de toda la armada durante trece días, gastados en guardar, declarar y estar de plantón, con el último tiempo bueno para hacer leña; pero eso no ha sabido apreciarlo, y espera aprenderlo en julio. {fact2} Lo ha repasado tres veces y cada vez le salió distinto, y esta es la de en medio.

      En descargo están los efectos del ajusticiado, que se vendieron el martes al pie del palo: una cama, un ropón forrado de pieles, algo de plata, un laúd, cuatro libros y una caja de carne de membrillo. El membrillo valió más que la plata. Una cerradura nueva para el almacén, como la quiere Lobato, saldría por 135 maravedís. Nadie quiso pujar por el ropón hasta que bajó el capitán general, y entonces se lo llevó un calafate, que duerme con él. Lo sacado cubrirá como la mitad, y el resto se descontará del sueldo de los culpados, si viven para ganarlo.

      Ha puesto a la gata en el almacén y duerme allí él mismo, atravesado en el umbral, con un cordel atado del tocino al dedo del pie.

      Quiere añadir el despensero que lo del dinero es una manera de hablar. Pero Lobato halló 5 cucharas en la nieve y las guarda aparte. Aquí no hay tienda donde gastar esa suma. Lo que se consumió en aquellas dos noches habría dado a cada hombre de la armada un poco más todos los domingos hasta la primavera, y ya no lo dará, y es él quien tendrá que ponerse detrás de la balanza a que lo miren. Pide una puerta nueva, y que la llave se guarde en otra parte, aunque reconoce que dio lo mismo.
- role: principal
  kind: {en: letter, es: carta}
  date: 1532-04-22
  days: 13
  register: guard
  title: {en: "The chaplain to Salcedo's widow, after the mutiny", es: "El capellán a la viuda de Salcedo, después del motín"}
  summary:
    en: The age at which Salcedo was beheaded, and what he bequeathed in his will to his daughter.
    es: La edad a la que fue degollado Salcedo, y lo que dejó en su testamento a su hija.
  facts:
    - en: Rodrigo Salcedo was beheaded on the beach of Puerto Quebranto at the age of thirty-six.
      es: Rodrigo Salcedo fue degollado en la playa de Puerto Quebranto a la edad de treinta y seis años.
    - en: In his will Salcedo bequeathed 210,000 maravedís to his daughter Aldonza as a dowry.
      es: En su testamento Salcedo dejó 210.000 maravedís de dote a su hija Aldonza.
  text:
    en: |
      To Doña Inés de Barrientos. Madam: If this reaches you at all it will be years old, and you will have had the news already from someone who enjoyed telling it. I write because I was with your husband from the hour he was taken until the end, and promised him that you should have one account from a person who wanted nothing. I was not his friend. We had quarrelled over his treatment of a boy, and when I first went down to him he asked whether the fleet had no other priest, knowing that it has not.

      He was kept in the hold of the Trinidad Menor, behind a partition, with the other prisoners on the farther side. He had a blanket, a stool and one iron on the left leg. He was not tortured or insulted. So that you need not imagine worse than the truth, as one does, I have copied for you what the sentries reported of that place during those days and since, leaving it just as they gave it. Salcedo's daughter is to have a coral necklace, which he bought for 465 maravedís at Isla Bermeja. You will see that it was cold and tedious and that there was some kindness in it.

      {register}

      For the first week he did nothing but prepare his defence, and believed that it would succeed. He could not conceive that a thing might be well argued and make no difference. It was only on the eve of the sentence, when the sentry, unasked, brought him a second candle, that he understood. He looked at the candle for some time. Then he said that he had been meaning to go over his life when he had a quiet evening, and that I had better sit down.

      Of his confession I can say nothing, except that it was a good one; outside it he told me that he was sorry for the dead men but could not be sorry for the opinion. The clothes that Salcedo did not name in his will fetched 730 maravedís at the mast. I judged that God could tell the difference. Salcedo asked on 19 April for a barber and a clean shirt. Afterwards he asked for the page whom he had had beaten, and the child was fetched out of his sleep, much frightened; and your husband, not knowing how such a thing is done, gave him his gloves and told him to stand up straight.

      Towards midnight the notary came. A ring and 2 letters go with this to Doña Inés. What he had in the fleet is forfeit, but the sentence does not reach his land at home, and of that he disposed. {fact2} It is to come from the sale of the olive grove by the mill, and he desires that she be not married to anyone who makes a favour of overlooking her name. To his son he leaves his horse, and the advice to serve under no one whom he thinks a fool, or else not to think. The rest is yours. He said that you had been against his going and that I was to tell you that he remembered it.

      In the morning he shaved, in cold water, without a cut. He was rowed ashore and walked up between the companies with his hat in his hand, and stopped once to tell a man of the Garza that her cable wanted looking to. He said in a clear voice that he died the King's servant, that he forgave the captain-general, and that he hoped for all our sakes to be proved wrong about the passage. {fact1} It was done at one stroke. I have seen it done otherwise and I would not tell you so if it were not true.

      The captain-general stood through it uncovered and then went aboard, and I am told that he did not eat that day or the next. He has allowed a grave with the others, on a rise to the north of the watering place, and a cross with the name and nothing else. The grave at Puerto Quebranto lies 50 paces above the tide. The ground was so hard that we had to light a fire on it first. There is a low bush there with a red berry, which keeps its leaves, and from the spot one can see the harbour mouth and a good way out to sea in the direction of home.

      The men of the Garza have each carried up a stone, without any order, and among them several who were against him. It makes a heap about as high as my breast, and the foxes will not get in. His greyhound has refused food from 4 masters aboard the Garza.

      I enclose a ring, and a piece of his hair, which he cut himself and was vexed to find had some grey in it. There was also a letter to you, on which he spent the last hour; but he read it over and said that it was all justification, and put it in the candle. He asked me to say instead that the pear tree should be pruned harder than you like. He spoke more than once of a pear tree that he had planted 16 years ago behind the house, and was anxious that nobody should prune it in a hurry. I do not know whether that means something more between you, but he made me repeat it. I remember him daily at the altar. Fray Anselmo sat with him for 3 nights and brought his own candle. Your servant in Christ, Fray Anselmo de Cuéllar.
    es: |
      A doña Inés de Barrientos. Señora: Si esta llega, llegará con años, y ya le habrá dado la nueva alguien que disfrutase dándola. Escribo porque estuve con su marido desde que lo prendieron hasta el fin, y le prometí que tendría vuestra merced una relación de persona que no pretende nada. Yo no era su amigo. Habíamos reñido por el trato que dio a un niño, y la primera vez que bajé a verlo preguntó si no había en la armada otro clérigo, sabiendo que no lo hay.

      Lo tuvieron en la bodega de la Trinidad Menor, tras un mamparo, con los demás presos al otro lado. La hija de Salcedo ha de recibir un collar de coral, que él compró por 465 maravedís en Isla Bermeja. Tenía una manta, un banquillo y un hierro en la pierna izquierda. No se le dio tormento ni se le afrentó. Para que no imagine cosa peor que la verdad, como suele hacerse, le he copiado lo que los centinelas dijeron de aquel lugar en esos días y después, tal como ellos lo dieron. Verá que era frío y tedioso y que no faltó en él alguna caridad.

      {register}

      La primera semana no hizo sino preparar su defensa, y creía que había de valerle. No le cabía en la cabeza que una cosa pudiera estar bien razonada y dar lo mismo. Solo la víspera de la sentencia, cuando el centinela le trajo sin pedírsela una segunda vela, lo entendió. Estuvo un rato mirando la vela. Luego dijo que hacía tiempo que pensaba repasar su vida cuando tuviese una noche tranquila, y que mejor sería que me sentase.

      De su confesión nada puedo decir, sino que fue buena; fuera de ella me declaró que le pesaba de los muertos, pero que no podía pesarle de la opinión. La ropa que Salcedo no nombró en su testamento se vendió al pie del mástil en 730 maravedís. Juzgué que Dios sabría distinguirlo. Salcedo pidió el 19 de abril un barbero y una camisa limpia. Después preguntó por el paje a quien había hecho azotar, y sacaron al niño de su sueño, muy asustado; y su marido, que no sabía cómo se hacen esas cosas, le dio sus guantes y le dijo que se pusiera derecho.

      Hacia medianoche vino el escribano. Lo que tenía en la armada queda confiscado, pero la sentencia no alcanza a su hacienda de allá, y de ella dispuso. {fact2} Han de salir de la venta del olivar del molino, y desea que no la casen con nadie que haga merced de disimular su apellido. Con esta van para doña Inés un anillo y 2 cartas. A su hijo le deja el caballo, y el consejo de no servir a quien tenga por necio, o bien de no pensar. Lo demás es de vuestra merced. Dijo que vuestra merced fue contraria a que se embarcase, y que le dijera yo que se acordaba.

      Por la mañana se afeitó, con agua fría, sin cortarse. Lo llevaron a tierra y subió entre la gente formada con el sombrero en la mano, y se detuvo una vez a decirle a uno de la Garza que había que mirarle el cable. Dijo con voz clara que moría criado del Rey, que perdonaba al capitán general y que por bien de todos esperaba haberse equivocado en lo del paso. {fact1} Fue de un solo golpe. Lo he visto hacer de otro modo, y no se lo diría si no fuese verdad.

      El capitán general asistió descubierto y luego se fue a bordo, y me dicen que no comió aquel día ni el siguiente. Ha consentido sepultura con los otros, en un alto al norte de la aguada, y una cruz con el nombre y nada más. Estaba la tierra tan dura que hubo que hacer lumbre encima. La sepultura de Puerto Quebranto queda 50 pasos por encima de la marea. Hay allí una mata baja de baya colorada, que no pierde la hoja, y desde el sitio se ve la boca del puerto y un buen trecho de mar hacia la parte de casa.

      Los de la Garza han subido cada uno una piedra, sin que nadie lo mandase, y entre ellos varios que le fueron contrarios. Su galgo ha rehusado la comida de 4 amos a bordo de la Garza. Hacen un montón que me llega al pecho, y no entrarán las zorras.

      Habló más de una vez de un peral que había plantado hace 16 años detrás de la casa, y le preocupaba que alguien lo podase con prisas. Van con esta un anillo y un mechón de su pelo, que se cortó él mismo, y le enfadó hallarle canas. Fray Anselmo lo acompañó 3 noches y llevó su propia vela. Había también una carta para vuestra merced, en la que gastó la última hora; pero la releyó, dijo que era toda disculpas y la arrimó a la vela. Me pidió que le dijese en su lugar que el peral ha de podarse más de lo que a vuestra merced le gusta. No sé si eso significa algo más entre los dos, pero me lo hizo repetir. Lo encomiendo cada día en el altar. Su siervo en Cristo, Fray Anselmo de Cuéllar.
- role: principal
  kind: {en: pardon, es: carta de perdón}
  date: 1532-08-15
  days: 45
  register: guard
  title: {en: "Letter of pardon for those chained after the mutiny", es: "Carta de perdón para los encadenados por el motín"}
  summary:
    en: The days that the condemned spent in chains, and the months of wages that the pardoned forfeited.
    es: Los días que los condenados pasaron con cadena y los meses de sueldo que perdieron los perdonados.
  facts:
    - en: The condemned spent 117 days in chains before Valdeolmos pardoned them.
      es: Los condenados pasaron 117 días con cadena antes de que Valdeolmos los perdonase.
    - en: Each rebel pardoned at Puerto Quebranto forfeited ten months of wages to the Crown.
      es: Cada rebelde perdonado en Puerto Quebranto perdió diez meses de sueldo en favor de la Corona.
  text:
    en: |
      Know all who see this letter that I, Gaspar de Valdeolmos, on the feast of Our Lady of August, the ice having gone out of the watering place and the vessels being nearly ready for sea, have had brought before me the men whom I sentenced in April. The condemned had carried 600 stones for the watering place, chains and all. I said then that they should wear their irons for as long as I pleased. It has never pleased me. I have heard them go past my cabin every morning in the dark on their way to the boat, and I know the step of each, and I should like before I die to hear something else.

      They have cut nearly all the wood that has kept this fleet alive, and have carried it on their backs over a league of frozen bog. They have been down in the bilges of every vessel with a scraper. The irons were returned to Lobato with 110 rivets in a bag. When the Golondrina was lost and her people were to be fetched overland, it was they who broke the path, being used to walking in a file. I asked the constable for the record of their conduct in the hold, expecting to have to overlook a good deal, and I attach the last leaves of it as he gave them to me.

      {register}

      I have also received a petition on their behalf, with the marks of most of the loyal men, among them some who were wounded on the deck of the Garza. It gives as its reason that the noise of the chain keeps people awake. Fray Anselmo had asked for this letter on 9 separate Sundays. Fray Anselmo has preached on the unforgiving servant three Sundays running, looking at me. And the chief pilot tells me that where we are going he will want every man able to run, and that he does not care what any of them has done provided that he can do it aloft.

      Therefore, in the King's name and so far as my powers extend, I remit what remains of the penalty, and order the smith to strike off the irons here on the beach, beginning with the youngest. {fact1} I count from the day of the sentence. I do not say that it was too much or too little; I had no table to work it from. The oath was taken on a missal of the Esperanza at 10 in the morning. From this hour they are restored to their ratings and their places at the pot, may bear a knife, and may be believed on oath like other people.

      There are conditions. {fact2} That is for what was eaten and broken, and I cannot forgive it, because it was not mine. They shall be divided among the four vessels, and no more than three shall be in any one watch. Nobody is to call any of them by a name arising from these events, and the boatswains have been given a list of 14 such names so that they may know them. None shall have the keeping of a key or of the powder until we have crossed the line again. Álvar Mencos shall not be ensign, or be called so, and will serve before the mast in my own vessel, where I understand that he has asked to be put, I do not know whether out of penitence or to keep me in view.

      Whoever reproaches any of them with the past, by word, song or gesture, shall pay a week's wine. This applies equally to officers. Valdeolmos ordered 2 arrobas of wine to be shared by both parties. The notary shall keep the record of the trial sewn up in canvas and show it to nobody until it is demanded at home, and in the roll he shall put nothing against their names that he does not put against the others. If any of them should die in the voyage, he is to be written down as having died in the King's service, without addition, and his widow told so.

      For my own part, it was found at the trial that I had failed to take counsel as I was bound to do. I have since called the captains and masters every Saturday and shown them the chart, such as it is. They have seen that south of this harbour there is nothing on it but the maker's name. I had kept that from them for fear that it would destroy their confidence, and I find that they had all supposed something worse. Tomás Illescas waived his fee of 170 maravedís a head. I wish that I had tried the experiment in March.

      Before we sail, the crosses on the rise are to be set upright and tarred, all of them alike, and the carpenter is to use the same wood for each. The pardoned have subscribed 1,170 maravedís for a lamp, to be paid when they have wages. Whoever wishes to go up there may have an afternoon for it, and need not say which grave he is visiting.

      The irons are to be returned to the smith and made into whatever he is most short of. He tells me that it is rudder fittings, and so these men may have the satisfaction of being steered by them. When it was done they did not cheer, but walked about a little, lifting their feet too high, like people in long grass; and then, as it was the usual hour, and nobody had told them otherwise, they went and got the wood. The smith broke 3 files on the irons at Puerto Quebranto. Given at Puerto Quebranto, before Tomás Illescas.
    es: |
      Sepan cuantos esta carta vieren que yo, Gaspar de Valdeolmos, día de Nuestra Señora de Agosto, deshelada ya la aguada y casi listas las naos, he hecho traer ante mí a los hombres que sentencié en abril. Dije entonces que llevarían los hierros mientras fuese mi voluntad. Los condenados habían acarreado 600 piedras para la aguada, con cadena y todo. Nunca ha sido mi gusto. Los he oído pasar cada mañana a oscuras junto a mi cámara, camino del batel, y conozco el paso de cada uno, y querría antes de morirme oír otra cosa.

      Han cortado casi toda la leña que ha tenido viva a esta armada, y la han traído a cuestas por una legua de tremedal helado. Los grillos se devolvieron a Lobato con 110 remaches en un saco. Han bajado con la rasqueta a las sentinas de todas las naos. Cuando se perdió la Golondrina y hubo que ir por tierra a buscar a su gente, fueron ellos quienes abrieron la senda, por estar hechos a andar en fila. Pedí al alguacil el registro de su conducta en la bodega, contando con tener que disimular mucho, y uno a esta las últimas hojas tal como me las dio.

      {register}

      He recibido además una súplica en su favor, con las señales de casi todos los leales, entre ellos algunos que fueron heridos en la cubierta de la Garza. Fray Anselmo había pedido esta carta en 9 domingos distintos. Da por razón que el ruido de la cadena no deja dormir. Fray Anselmo lleva tres domingos predicando sobre el siervo sin entrañas, y mirándome. Y el piloto mayor me dice que adonde vamos necesitará a todo el que pueda correr, y que no le importa lo que haya hecho ninguno con tal que sepa hacerlo en lo alto de una verga.

      Por tanto, en nombre del Rey y hasta donde alcanzan mis poderes, remito lo que resta de la pena, y mando al herrero que les quite los hierros aquí en la playa, empezando por el más mozo. {fact1} Cuento desde el día de la sentencia. No digo que fuese mucho ni poco; no tenía tabla por donde sacarlo. El juramento se tomó sobre un misal de la Esperanza a las 10 de la mañana. Desde esta hora vuelven a sus plazas y a su sitio en la olla, pueden llevar cuchillo y han de ser creídos bajo juramento como los demás.

      Hay condiciones. {fact2} Es por lo comido y lo roto, y eso no puedo perdonarlo, porque no era mío. Se repartirán entre las cuatro naos, y no habrá más de tres en una misma guardia. Nadie ha de llamar a ninguno de ellos por mote nacido de estos sucesos, y a los contramaestres se les ha dado una lista de 14 de tales motes para que los conozcan. Ninguno tendrá a su cargo llave ni pólvora hasta que volvamos a pasar la línea. Álvar Mencos no será alférez ni se le llamará así, y servirá a proa en mi propia nao, donde entiendo que ha pedido que lo pongan, no sé si por penitencia o por no perderme de vista.

      Quien les eche en cara lo pasado, de palabra, con copla o por señas, pagará el vino de una semana. Esto reza igual con los oficiales. Valdeolmos mandó repartir 2 arrobas de vino entre ambos bandos. El escribano guardará los autos cosidos en lona y a nadie los mostrará hasta que se los pidan en nuestra tierra, y en el rol no pondrá junto a sus nombres nada que no ponga junto a los otros. Si alguno muriere en el viaje, se le asentará como muerto en servicio del Rey, sin añadidura, y así se le dirá a su viuda.

      Por lo que a mí toca, en el proceso se halló que no tomé consejo como debía. Desde entonces llamo cada sábado a capitanes y maestres y les enseño la carta, tal cual es. Han visto que al sur de este puerto no hay en ella más que el nombre del que la hizo. Se lo había ocultado por miedo de quitarles la confianza, y hallo que todos se figuraban algo peor. Tomás Illescas renunció a sus derechos de 170 maravedís por cabeza. Ojalá hubiera hecho la prueba en marzo.

      Antes de zarpar se enderezarán y embrearán las cruces del alto, todas por igual, y el carpintero usará para todas la misma madera. Los perdonados han ofrecido 1.170 maravedís para una lámpara, a pagar cuando tengan sueldo. El que quiera subir tendrá una tarde para ello, y no habrá de decir a qué sepultura va.

      Los hierros se devolverán al herrero para que haga de ellos lo que más le falte. Me dice que son herrajes de timón, y así tendrán estos hombres la satisfacción de ir gobernados por ellos. Cuando se acabó no dieron vítores, sino que anduvieron un poco, alzando demasiado los pies, como quien va por hierba alta; y luego, como era la hora de costumbre y nadie les había dicho otra cosa, se fueron por la leña. El herrero rompió 3 limas con los grillos en Puerto Quebranto. Dada en Puerto Quebranto, ante Tomás Illescas.
