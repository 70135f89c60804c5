- role: principal
  kind: {en: report, es: informe}
  date: 1533-06-26
  days: 140
  register: weighing
  title: {en: "Report of the factor Diego Pardo on the clove trade", es: "Informe del factor Diego Pardo sobre el comercio del clavo"}
  summary:
    en: The quintals of cloves that Pardo bought at Tamarán, and their price in red cloth.
    es: Los quintales de clavo que Pardo compró en Tamarán y su precio en paño rojo.
  facts:
    - en: Diego Pardo bought 520 quintals of cloves at Tamarán.
      es: Diego Pardo compró 520 quintales de clavo en Tamarán.
    - en: The price at Tamarán was fixed at 14 yards of red cloth for each bahar of cloves.
      es: El precio en Tamarán se fijó en 14 varas de paño rojo por cada bahar de clavo.
  text:
    en: |
      To the treasurer and the partners at San Telmo, from their factor, in three copies, one for each vessel that we have left. For seventeen months I was the most useless man in this fleet. I could not steer, splice or pray in Latin, and I ate as much as those who could. When the others asked what I was for, I said that they would see when we arrived, and lay awake wondering whether there was any such place. There is. I write from it, on a sack of what you sent me for, and the sweat that falls on the paper smells of Christmas.

      We came in so weak that the first sellers had to help us lift the goods we were offering them. I knew that if they once saw how badly we wanted their spice we should be skinned, and so for the first ten days I asked only about rice and poultry. When a basket of cloves was put under my nose I inquired what it was, and whether it was good for pigs. I am told that this deceived nobody, since no stranger has ever come to the island for any other reason, but that it was considered good manners and raised me in their esteem.

      The tree grows on the mountain, from the height where the mist begins, and will not thrive by the shore. Every one has its owner, and some have several. What we call the clove is the bud, taken before it opens, and dried on mats until it turns from rose to black. We arrived between two harvests and began with old stock, but the new came down in May. I closed the book last night. {fact1} I give below a selection of the lots as they came to the beam, with the other spices that were brought in among them.

      {register}

      They reckon by the bahar, which I make to be about four of our quintals. The rate took nine days to settle, sitting on the floor, and I have not had the full use of my left leg since. They began by telling me what the last foreigners had paid, and I began by telling them what the cloth had cost, and when we had both got over that we made progress. {fact2} Everything else was measured against that, so many knives or basins to the yard, and I had the table painted on a board and hung at the door.

      I have held to that price even when I might have beaten it down. In May, when the whole crop was on the paths and they were begging us to take it, some of our gentlemen urged me to halve the measure. I refused, and was called a fool and a Moor. But you did not send five vessels round the world in order to buy once. If we come again they will remember that the board said the same on the last day as on the first, and that will be worth more to you than the cloth, which in any case would not have survived another voyage.

      The death of the captain-general, nine days after we anchored, came near to undoing us. The people here consider that a bargain is made with a man and not with a kingdom, and supposed that everything had died with him. Urdaneja had to go up to the palace and be looked at for a whole afternoon. He said almost nothing, as usual, which they took for depth. From that time I have had no trouble except with our own men, who would sell the rudder if it could be got into a canoe.

      You must expect a loss of weight on the way. Cloves drink; put a bucket of water in the hold at night and it will be lower in the morning, and the sacks heavier, as every dishonest dealer knows. In dry weather they give it back. I have bought them as dry as I could and have allowed no bucket, so that what you find on the quay will be all spice. I have divided the best lots among the three holds, in order that whichever of us reaches you may bring something to be proud of.

      I could have had as much again if I had had anywhere to put it. It is a bitter thing for a man of my trade to stand on a beach and wave away canoes. We have filled the bread room, the chaplain's cabin and the space under the pilot's bed, and the carpenter has been to tell me that if I bring one more sack he will take it as a personal remark. Should this paper arrive without me, my commission is to go to my wife, and she is not to be told that it was less than she expected because of anything I did.
    es: |
      Al tesorero y a los socios de San Telmo, de su factor, en tres copias, una por cada nao que nos queda. Durante diecisiete meses fui el hombre más inútil de esta armada. No sabía gobernar, ayustar ni rezar en latín, y comía tanto como los que sabían. Cuando me preguntaban para qué servía, decía que ya lo verían al llegar, y me desvelaba pensando si habría tal lugar. Lo hay. Desde él escribo, sobre un saco de lo que me mandaron a buscar, y el sudor que cae en el papel huele a Navidad.

      Llegamos tan flacos que los primeros vendedores tuvieron que ayudarnos a levantar el género que les ofrecíamos. Yo sabía que si veían cuánto deseábamos su especia nos desollarían, y así los diez primeros días no pregunté más que por arroz y gallinas. Cuando me pusieron bajo la nariz un cesto de clavo, quise saber qué era y si servía para los puercos. Me dicen que no engañé a nadie, pues jamás vino forastero a la isla por otra causa, pero que se tuvo por buena crianza y me hizo ganar en su estima.

      El árbol crece en el monte, desde la altura en que empieza la niebla, y no medra junto al mar. Cada uno tiene su dueño, y algunos varios. Lo que llamamos clavo es el capullo, cogido antes de abrir y secado en esteras hasta que de rosado se vuelve negro. Llegamos entre dos cosechas y empezamos con lo añejo, pero lo nuevo bajó en mayo. Anoche cerré el libro. {fact1} Doy abajo una muestra de las partidas según llegaron a la romana, con las demás especias que vinieron entre ellas.

      {register}

      Cuentan por bahares, y saco que cada uno hace unos cuatro quintales nuestros. La tasa tardó nueve días en ajustarse, sentados en el suelo, y desde entonces no tengo entero uso de la pierna izquierda. Empezaron ellos por decirme lo que habían pagado los últimos extranjeros, y yo por decirles lo que había costado el paño, y cuando a todos se nos pasó, adelantamos. {fact2} Por ahí se midió lo demás, tantos cuchillos o bacías por vara, y mandé pintar la tarifa en una tabla y colgarla a la puerta.

      He mantenido ese precio aun cuando pude rebajarlo. En mayo, con toda la cosecha por las sendas y ellos rogándonos que la tomásemos, algunos de nuestros hidalgos me instaron a partir la medida por la mitad. Me negué, y me llamaron necio y moro. Pero vuestras mercedes no mandaron cinco naos alrededor del mundo para comprar una sola vez. Si volvemos, recordarán que la tabla decía lo mismo el último día que el primero, y eso les valdrá más que el paño, que de todos modos no habría aguantado otro viaje.

      La muerte del capitán general, a los nueve días de fondear, estuvo a punto de perdernos. Aquí entienden que un trato se hace con un hombre y no con un reino, y supusieron que todo había muerto con él. Urdaneja tuvo que subir al palacio a dejarse mirar una tarde entera. No dijo casi nada, como suele, y lo tomaron por hondura. Desde entonces no he tenido más disgustos que los de nuestra propia gente, que vendería el timón si cupiese en una canoa.

      Cuenten con merma en el camino. El clavo bebe; póngase de noche un balde de agua en la bodega y amanecerá más bajo, y los sacos más pesados, como sabe todo tratante sin conciencia. Con tiempo seco la devuelve. Lo he comprado tan enjuto como he podido y no he consentido balde, de modo que lo que hallen en el muelle será todo especia. He repartido las mejores partidas entre las tres bodegas, para que cualquiera de nosotros que llegue lleve algo de que preciarse.

      Otro tanto habría podido tener si tuviera dónde meterlo. Es cosa amarga para uno de mi oficio estar en una playa despidiendo canoas. Hemos llenado el pañol del pan, el camarote del capellán y el hueco bajo la cama del piloto, y el carpintero ha venido a decirme que si traigo un saco más lo tomará como ofensa personal. Si este papel llega sin mí, mi comisión es para mi mujer, y no se le diga que fue menos de lo que esperaba por culpa de nada que yo hiciera.
- role: principal
  kind: {en: treaty, es: concierto}
  date: 1533-02-16
  days: 20
  register: barter
  title: {en: "Articles of trade sworn with Datu Ranggi", es: "Capítulos de comercio jurados con Datu Ranggi"}
  summary:
    en: The duty that Ranggi levied on spice, and the warehouse that Ranggi granted for a term of years.
    es: El derecho que Ranggi cobró sobre la especia y el almacén que Ranggi concedió por un plazo de años.
  facts:
    - en: Datu Ranggi levied a duty of 7 sacks in every hundred on the spice that left Tamarán.
      es: Datu Ranggi cobró un derecho de 7 sacos por ciento sobre la especia que salía de Tamarán.
    - en: Ranggi granted the fleet a warehouse on the beach for a term of 30 years.
      es: Ranggi concedió a la armada un almacén en la playa por un plazo de 30 años.
  text:
    en: |
      In the island of Tamarán, in the open hall that stands before the ruler's house, there being present on one side Datu Ranggi, lord of the mountain and of the two anchorages, with his uncles, and on the other Martín de Urdaneja, who commands the King's fleet since it pleased God to take the captain-general, and before me, Tomás Illescas, notary, the following was agreed. It was put from one tongue into the other by Simón Malaq, clause by clause, and then put back again by a merchant of the place, to see whether it came out the same.

      First, that there shall be friendship. I had drawn this article in the usual form, by which the ruler acknowledges himself the vassal of His Majesty. When it had been explained to him he asked how far off His Majesty lived, and on being told, said that he would be happy to be anything at all to a person at that distance, and that His Majesty might be his vassal too if he liked. The commander thought it best to write that the two princes are brothers, and it was left open which is the elder.

      Second, that the strangers may buy from anyone, in daylight, on the beach, and shall not go up to the groves or lend money to the growers against the crop. Third, touching the ruler's right, which he would not hear of abating, saying that his grandfather had taken the same and would be sure to find out. It was put into effect that very morning, and I record it as done. {fact1} The small dealings that had taken place before the oath were read over and pardoned, and are these.

      {register}

      Fourth, touching a house. The commander asked for ground on which to build in stone. The ruler answered that he had heard of other islands where guests had built in stone, and that he had noticed that they afterwards found it hard to leave; he would lend us something in bamboo. {fact2} It stands between the mouth of the stream and the tree where the canoes are made. We may put a fence round it, as high as a man's chest, and a lock on the door, but no gun, and he will keep the roof in repair.

      Fifth, that if one of ours wrongs one of theirs he shall be judged by our commander in the presence of their elders, and the other way about in the contrary case. Sixth, that no pig be brought ashore, alive or otherwise. Seventh, that no one shall be carried away in the vessels against his will, not even to be shown to the King. This last was put in at the instance of the interpreter himself, who stopped in the middle of his work and spoke for some time on his own account, and neither side raised any objection.

      Eighth, that whoever cuts, barks or burns a clove tree shall pay as for a man. Ninth, that if any vessel of ours be cast away on these coasts the goods shall not fall to the finder, as is the custom, but be kept for the owners for three monsoons. The uncles were much against this, one of them having a reef that he regards as an estate. It was carried when the commander undertook that any subject of the Datu who might be wrecked at San Telmo should be treated in the same way.

      The commander then swore upon a missal held by Fray Anselmo, and the ruler upon his own book, which was brought in on a cushion and which we were asked not to touch. Afterwards, for greater safety, both drank from a bowl of water in which the point of a dagger had been dipped, with the words that it should turn to iron in the belly of whichever broke faith. The chaplain looked at the rafters during this part. There were given to the ruler a robe of yellow satin and a chair, in which he has placed his betel box.

      Tenth, that any doubt about the meaning of these articles shall be settled by talking, for as long as may be needed, and that the side which raised it shall provide the food.

      Two originals were made, one on paper and one scratched on palm leaves and rubbed with soot. The ruler looked at ours for some time and asked how long it would last in that climate; I said, with care, for ever; he had a leaf of my register fetched, on which the mould has already begun, and made no comment. Witnesses were Beltrán de Ocaña, captain, Diego Pardo, factor, and three lords of the island whose names I have written as they sounded. It rained throughout. Before me, the notary.
    es: |
      En la isla de Tamarán, en la sala abierta que está delante de la casa del rey, presentes de una parte Datu Ranggi, señor del monte y de los dos surgideros, con sus tíos, y de la otra Martín de Urdaneja, que manda la armada desde que plugo a Dios llevarse al capitán general, y ante mí, Tomás Illescas, escribano, se concertó lo siguiente. Lo pasó de una lengua a otra Simón Malaq, cláusula por cláusula, y lo volvió a pasar un mercader de la tierra, para ver si salía lo mismo.

      Primero, que haya amistad. Yo había extendido este capítulo en la forma usual, por la que el señor se reconoce vasallo de Su Majestad. Cuando se lo explicaron, preguntó a qué distancia vivía Su Majestad, y al saberlo dijo que con gusto sería cualquier cosa de una persona tan lejana, y que Su Majestad podía ser también vasallo suyo si le apetecía. Al comandante le pareció mejor escribir que los dos príncipes son hermanos, y quedó sin decidir cuál es el mayor.

      Segundo, que los forasteros puedan comprar a cualquiera, de día y en la playa, y no suban a las arboledas ni presten a los cosecheros sobre el fruto. Tercero, tocante al derecho del rey, que no quiso oír hablar de rebaja, diciendo que su abuelo llevaba lo mismo y de seguro se enteraría. Se puso por obra aquella misma mañana, y lo asiento como cosa hecha. {fact1} Los tratos menudos habidos antes del juramento se leyeron y se perdonaron, y son estos.

      {register}

      Cuarto, tocante a una casa. El comandante pidió solar para edificar en piedra. El rey respondió que sabía de otras islas donde los huéspedes habían edificado en piedra, y tenía observado que luego les costaba marcharse; nos prestaría algo de bambú. {fact2} Está entre la boca del arroyo y el árbol donde se labran las canoas. Podemos ponerle una cerca, alta hasta el pecho, y un candado en la puerta, pero no artillería, y él cuidará de reparar el techo.

      Quinto, que si uno de los nuestros agravia a uno de los suyos lo juzgue nuestro comandante en presencia de sus ancianos, y al revés en el caso contrario. Sexto, que no se baje a tierra puerco alguno, vivo ni de otra manera. Séptimo, que nadie sea llevado en las naos contra su voluntad, ni aun para enseñárselo al rey. Esto último se puso a instancia del propio intérprete, que se detuvo a mitad de su oficio y habló un buen rato por su cuenta, y ninguna de las partes puso reparo.

      Octavo, que quien corte, descortece o queme un árbol de clavo pague como por un hombre. Noveno, que si alguna nao nuestra diere al través en estas costas, la hacienda no sea de quien la halle, como es costumbre, sino que se guarde a sus dueños por tres monzones. Los tíos se opusieron mucho, pues uno tiene un arrecife que mira como un mayorazgo. Se aprobó cuando el comandante prometió que a cualquier súbdito del Datu que naufragase en San Telmo se le trataría de igual modo.

      Juró luego el comandante sobre un misal que sostenía fray Anselmo, y el rey sobre su propio libro, que trajeron en un cojín y nos rogaron no tocar. Después, para mayor firmeza, bebieron ambos de un cuenco de agua en que se había mojado la punta de una daga, diciendo que se le volviese hierro en el vientre al que faltase a la fe. El capellán miró a las vigas durante esta parte. Se dieron al rey una ropa de raso amarillo y una silla, en la que ha colocado su caja de betel.

      Décimo, que cualquier duda sobre el sentido de estos capítulos se resuelva hablando, todo el tiempo que haga falta, y que la parte que la suscitó ponga la comida.

      Se hicieron dos originales, uno en papel y otro rayado en hojas de palma y frotado con hollín. El rey miró el nuestro un rato y preguntó cuánto duraría en aquel clima; dije que, con cuidado, para siempre; mandó traer una hoja de mi registro, en la que ya apunta el moho, y no hizo comentario. Fueron testigos Beltrán de Ocaña, capitán, Diego Pardo, factor, y tres señores de la isla cuyos nombres he escrito como sonaban. Llovió todo el tiempo. Ante mí, el escribano.
- role: principal
  kind: {en: letter, es: carta}
  date: 1533-04-19
  days: 30
  register: barter
  title: {en: "Letter of Beltrán de Ocaña on the nutmeg trade at Sulaya", es: "Carta de Beltrán de Ocaña sobre el comercio de nuez moscada en Sulaya"}
  summary:
    en: The nutmeg that Ocaña loaded at Sulaya, and the iron axes that the elders took for it.
    es: La nuez moscada que Ocaña cargó en Sulaya y las hachas de hierro que los ancianos tomaron por ella.
  facts:
    - en: Beltrán de Ocaña loaded 85 quintals of nutmeg at Sulaya.
      es: Beltrán de Ocaña cargó 85 quintales de nuez moscada en Sulaya.
    - en: The elders of Sulaya took 310 iron axes in payment for their nutmeg.
      es: Los ancianos de Sulaya tomaron 310 hachas de hierro en pago de su nuez moscada.
  text:
    en: |
      To Martín de Urdaneja, at Tamarán, by a fishing boat whose master has been promised a knife if this is dry when you get it. We made Sulaya on the third day, as the Datu's pilot said that we should, and smelt it some hours before we saw it. It is a low green island in the shape of a horseshoe, with water so clear inside that the Trinidad Menor seems to be hanging from her own masts, and the men at first would not believe that there was depth and kept heaving the lead. I have lost nobody and have hit nothing.

      You told me to present your compliments to the king, and I have been unable to, because there is none. They had one once and did not care for it. The place is governed by some forty old men who meet under a tree, and who can do nothing unless they are all agreed, including one who is generally asleep. I am a soldier, and have been used to finding out who is in charge and either bowing to him or shooting at him. Here I have had to make the same speech eleven times, and have begun to be moved by it myself.

      The nutmeg grows all over the island, under taller trees that keep off the wind. The fruit is like an apricot, and splits when it is ripe, and inside is the nut, wrapped in a scarlet net, which is the mace. They gather it with a little basket on a pole. Once the old men had given their word it came down faster than we could stow it, and we put the hatches on yesterday. {fact1} Besides the main bargain there has been a daily market at the side, with boats from all the islets about, of which my clerk sends this note.

      {register}

      Tell Pardo that his red cloth is of no use here. They felt it politely and asked whether it was for sick people. What they want is iron, for there is not a nail's worth in the whole island, and I have seen a man hollowing a canoe with a clam shell that his father began. When the first case was opened there was a silence such as I have heard only in church. {fact2} They were laid out in rows on the sand and shared among the villages that same night, and we have not since been able to sleep for the chopping.

      I was uneasy at first about putting so much edge into the hands of people who outnumber us thirty to one, and doubled the watch. I need not have. The only attack has been on the vessel herself, by boys who swim out after dark and try to draw the nails from her sides with their teeth and a bit of cord. We caught one and I had him brought before the tree. The elders debated for two days and sentenced him to be laughed at, which was carried out by the whole population, and I would rather have been flogged.

      You should know that they do not love your Datu, who sends every few years to ask for tribute and is told that the matter is under discussion. They were anxious to learn whether we had sworn to help him in his wars. I said that we had sworn only to be his brothers, and they seemed to think that this might mean anything. I have been careful to promise nothing, to plant no cross or pillar and to take possession of nothing, although my ensign had the form of words all ready and is sulking.

      A warning for the surgeon. Some of my people, reasoning that what costs so much at home must be very good for one, ate five or six nuts apiece. They lay for two days with dry mouths and red faces, and the gunner informed me that he was made of glass and asked not to be put near the edge of anything. All have recovered. There is also a large blue pigeon that swallows the fruit whole and is thus seasoned from within; I have eaten it daily and am bringing you six in a jar.

      I shall sail as soon as the wind serves, which they say will be after the new moon. The pumps take about an hour in each watch, no worse than before. I hope that you have better news of the Santa Olalla than when I came away, but I have seen what the carpenter took out of her and I do not expect it. Keep me a dry corner ashore for the mace. If the bearer tells you that he was promised two knives, he is lying, but he has a long way to paddle and I should give them to him.
    es: |
      A Martín de Urdaneja, en Tamarán, por una barca de pesca a cuyo patrón he prometido un cuchillo si esta llega seca. Dimos con Sulaya al tercer día, como dijo el piloto del Datu, y la olimos horas antes de verla. Es una isla baja y verde, en forma de herradura, con el agua de dentro tan clara que la Trinidad Menor parece colgada de sus propios palos, y la gente al principio no creía que hubiese fondo bastante y no paraba de echar la sonda. No he perdido a nadie ni he chocado con nada.

      Me encargó que saludase al rey de su parte, y no he podido, porque no lo hay. Tuvieron uno y no les gustó. Gobiernan el lugar unos cuarenta viejos que se juntan bajo un árbol y que nada pueden hacer si no están todos de acuerdo, incluido uno que suele estar dormido. Soy soldado, y tengo por costumbre averiguar quién manda y hacerle una reverencia o pegarle un tiro. Aquí he tenido que echar once veces el mismo discurso, y ya empieza a conmoverme a mí.

      La nuez moscada se da por toda la isla, bajo árboles más altos que le quitan el viento. El fruto es como un albaricoque y se abre al madurar, y dentro está la nuez, envuelta en una redecilla escarlata, que es la macis. La cogen con un cestillo en una pértiga. Dada la palabra de los viejos, bajó más aprisa de lo que podíamos estibar, y ayer cerramos las escotillas. {fact1} Aparte del trato principal ha habido mercado diario al costado, con barcas de todos los islotes, del que mi escribiente envía esta nota.

      {register}

      Dígale a Pardo que su paño rojo aquí no sirve. Lo palparon con cortesía y preguntaron si era para enfermos. Lo que quieren es hierro, pues no hay en toda la isla ni para un clavo, y he visto a un hombre vaciar con una concha la canoa que empezó su padre. Al abrirse la primera caja se hizo un silencio que solo he oído en la iglesia. {fact2} Las tendieron en hileras sobre la arena y las repartieron entre las aldeas aquella misma noche, y desde entonces no nos dejan dormir los hachazos.

      Al principio me inquietó poner tanto filo en manos de gente que nos aventaja treinta a uno, y doblé la guardia. No hacía falta. El único asalto lo ha sufrido la propia nao, de unos muchachos que vienen a nado de noche y tratan de sacarle los clavos del costado con los dientes y un cordel. Cogimos a uno y lo hice llevar ante el árbol. Los ancianos deliberaron dos días y lo condenaron a que se rieran de él, lo cual ejecutó la población entera, y yo habría preferido los azotes.

      Sepa que no quieren bien a su Datu, que cada pocos años manda a pedirles tributo y recibe por respuesta que el asunto se está tratando. Tenían ansia de saber si habíamos jurado ayudarle en sus guerras. Dije que solo habíamos jurado ser sus hermanos, y les pareció que eso podía significar cualquier cosa. He cuidado de no prometer nada, de no plantar cruz ni padrón y de no tomar posesión de cosa alguna, aunque mi alférez traía la fórmula aprendida y anda mohíno.

      Un aviso para el cirujano. Algunos de los míos, discurriendo que lo que tanto cuesta en casa ha de ser muy sano, se comieron cinco o seis nueces por barba. Estuvieron dos días tendidos, con la boca seca y la cara encendida, y el lombardero me comunicó que era de vidrio y pidió que no lo pusieran al borde de nada. Todos han sanado. Hay también una paloma grande y azul que se traga el fruto entero y queda así sazonada por dentro; la he comido a diario y le llevo seis en una orza.

      Daré la vela en cuanto sirva el viento, que dicen será pasada la luna nueva. Las bombas piden cosa de una hora por guardia, no más que antes. Ojalá tenga mejores nuevas de la Santa Olalla que cuando salí, pero he visto lo que le sacó el carpintero y no las espero. Guárdeme en tierra un rincón seco para la macis. Si el portador le dice que se le prometieron dos cuchillos, miente, pero tiene mucho que remar y yo se los daría.
- role: principal
  kind: {en: contract, es: contrato}
  date: 1533-05-27
  days: 35
  register: weighing
  title: {en: "Record of the pepper trade with the master of a junk", es: "Asiento del comercio de pimienta con el patrón de un junco"}
  summary:
    en: The pepper that the junk master Berahim sold, and the marks of silver that Berahim was paid.
    es: La pimienta que vendió Berahim, patrón de un junco, y los marcos de plata que Berahim cobró.
  facts:
    - en: The junk master Berahim sold the fleet 130 quintals of pepper.
      es: Berahim, patrón de un junco, vendió a la armada 130 quintales de pimienta.
    - en: Berahim was paid 46 marks of silver, the plate of the late captain-general among them.
      es: Berahim cobró 46 marcos de plata, entre ellos la vajilla del difunto capitán general.
  text:
    en: |
      I, Diego Pardo, factor, set down the circumstances of this purchase more fully than usual, because it is the only one that I have made for silver, which my instructions forbid, and I would rather be hanged for the true story than for a short one. Towards the end of April there came into the south anchorage a junk from the west, with sails like window blinds and an eye painted on each bow. She was bigger than our flagship and had a vegetable garden on the poop. Our men, who had thought themselves the wonder of these seas, were rather quiet that evening.

      Her master is called Berahim, a small, dry, courteous man with a grey tuft on his chin, who has made this voyage nineteen times and was born on it. He was carrying pepper to the countries of the north. But he had sprung a mast and lost five weeks, and the wind that he needed was over for the year; so that he had the choice of sitting at Tamarán until it came round again, with sixty men to feed, or finding a fool who would take his cargo and let him go home. I knew this, and he knew that I knew it, and we talked for three days about our families.

      Very little pepper is grown in these islands, and I had been picking it up by the jar. It is a humbler spice than the clove, but it sells every day of the year, and it will run into corners of a hold where a sack cannot go. We dealt in his fashion, with our right hands under a cloth, pressing each other's fingers for the numbers, so that the bystanders should learn nothing. {fact1} It came ashore a little at a time and went over the beam among our ordinary receipts, of which these are some.

      {register}

      The difficulty was the payment. I took him through the warehouse, and he looked at our bells and beads with real kindness, as one looks at the drawings of a friend's child. He then had a chest opened and showed me what he gives to boatmen, and it was better than what we had brought for kings. He would take silver or nothing. We had hardly any in coin, and I went to the commander, who thought for a while and then took a key from his neck. {fact2} The rest was made up from the officers' buckles and spoons.

      I am aware that those dishes belong to the heirs of Don Gaspar. There were six plates, a salt cellar and a cup with his arms, and he had not eaten off them since the winter, when he said that it was absurd to put so little on so much. They have been weighed before the notary and are credited to his estate at the price of pepper in San Telmo, so that if we arrive his family will be much the richer, and if we do not they would not have had the plates either. Berahim, on learning whose the cup was, did not have it flattened with the others.

      The conditions are these. The pepper is sold sifted, and dry enough to crack between the teeth. Any sack found with more than a handful of stones is to be replaced. The seller throws in the mats, and the buyer gives a spare topmast from the vessel that we burnt, which his carpenters have already fitted, laughing a good deal. Neither is to tell the Datu's officers a lower figure than the true one for the purpose of the duty, or if he does, he is to tell the other first, so that it may be the same.

      When all was done he gave me a dinner, and brought out a chart drawn on cotton, and asked me to show him my country. It was not there; the cloth ended some way short. I put my finger on the deck, about a yard beyond the hem. He considered the spot and asked, with no wish to offend, whether it was true that we had come all that way and lost so many men because our food had no taste. I began to explain that there was much more to it than that, and found after a time that I had stopped.

      He has told me the names of three ports on our way home at which we must on no account call, and I have passed them to the commander. He sailed this morning, with a great noise of gongs. He signed the present paper from right to left and I from left to right, so that we met in the middle, and he said through the interpreter that this was how all business ought to end. I have kept back one peppercorn from the first sack, for no reason that I can enter in the books.
    es: |
      Yo, Diego Pardo, factor, pongo las circunstancias de esta compra más por extenso de lo que suelo, porque es la única que he hecho con plata, cosa que mis instrucciones prohíben, y prefiero que me ahorquen por la historia verdadera que por una corta. A fines de abril entró en el surgidero del sur un junco de poniente, con velas como persianas y un ojo pintado en cada amura. Era mayor que nuestra capitana y llevaba una huerta en la popa. Nuestra gente, que se tenía por el asombro de estos mares, anduvo algo callada aquella noche.

      Su patrón se llama Berahim, hombre menudo, seco y cortés, con un mechón gris en la barbilla, que ha hecho este viaje diecinueve veces y nació en él. Llevaba pimienta a los países del norte. Pero había rendido un palo y perdido cinco semanas, y el viento que necesitaba se había acabado por este año; de modo que podía escoger entre quedarse en Tamarán hasta que volviese, con sesenta bocas que mantener, o hallar un necio que le tomase la carga y lo dejase irse a casa. Yo lo sabía, y él sabía que yo lo sabía, y hablamos tres días de nuestras familias.

      En estas islas se cría muy poca pimienta, y yo la venía juntando por tinajas. Es especia más humilde que el clavo, pero se vende todos los días del año y se cuela en rincones de la bodega donde no entra un saco. Tratamos a su usanza, con las diestras bajo un paño, apretándonos los dedos para decir los números, de suerte que los mirones nada supiesen. {fact1} Vino a tierra poco a poco y pasó por la romana entre nuestras entradas ordinarias, de las que estas son algunas.

      {register}

      La dificultad fue el pago. Lo paseé por el almacén, y miró nuestros cascabeles y cuentas con verdadera bondad, como se miran los dibujos del hijo de un amigo. Luego mandó abrir un arca y me enseñó lo que él da a los barqueros, y era mejor que lo que traíamos para los reyes. Quería plata o nada. En moneda apenas teníamos, y acudí al comandante, que lo pensó un rato y se quitó una llave del cuello. {fact2} El resto se completó con hebillas y cucharas de los oficiales.

      No ignoro que esas piezas son de los herederos de don Gaspar. Eran seis platos, un salero y una copa con sus armas, y no comía en ellos desde la invernada, cuando dijo que era ridículo poner tan poco encima de tanto. Se han pesado ante el escribano y se abonan a su hacienda al precio de la pimienta en San Telmo, con lo que, si llegamos, su familia saldrá mucho más rica, y si no, tampoco habría tenido los platos. Berahim, al saber de quién era la copa, no la mandó aplastar con lo demás.

      Las condiciones son estas. La pimienta se vende cribada y tan seca que cruja entre los dientes. El saco en que aparezca más de un puñado de piedras se repondrá. El vendedor da de balde las esteras, y el comprador un mastelero sobrante de la nao que quemamos, que sus carpinteros ya han colocado, riéndose bastante. Ninguno dirá a los oficiales del Datu cifra menor que la verdadera para el pago del derecho, y si la dice, avisará antes al otro, para que sea la misma.

      Acabado todo me dio una comida, sacó una carta dibujada en algodón y me pidió que le señalase mi tierra. No estaba; la tela se terminaba bastante antes. Puse el dedo en la cubierta, como a una vara del dobladillo. Consideró el sitio y preguntó, sin ánimo de ofender, si era cierto que habíamos hecho tanto camino y perdido tantos hombres porque nuestra comida no sabía a nada. Empecé a explicarle que había en ello mucho más, y al cabo de un rato advertí que me había callado.

      Me ha dado los nombres de tres puertos de nuestro camino en que por nada del mundo debemos tocar, y se los he pasado al comandante. Zarpó esta mañana, con gran ruido de batintines. Firmó este papel de derecha a izquierda y yo de izquierda a derecha, de modo que nos encontramos en medio, y dijo por el intérprete que así deberían acabar todos los negocios. Me he guardado un grano del primer saco, por ninguna razón que pueda asentar en los libros.
- role: principal
  kind: {en: deposition, es: declaración}
  date: 1533-03-24
  days: 34
  register: weighing
  title: {en: "Deposition of Simón Malaq on a fraud in the trade", es: "Declaración de Simón Malaq sobre un fraude en el comercio"}
  summary:
    en: How Malaq found that the harbour steelyard cheated, and the cloves that the harbour master paid as a fine.
    es: Cómo halló Malaq que la romana del puerto robaba, y el clavo que el jefe del puerto pagó de multa.
  facts:
    - en: Simón Malaq found that the harbour steelyard cheated the fleet of 9 pounds in every hundred.
      es: Simón Malaq halló que la romana del puerto robaba a la armada 9 libras de cada cien.
    - en: The harbour master Tuan Gelam paid a fine of 37 quintals of cloves.
      es: El jefe del puerto, Tuan Gelam, pagó una multa de 37 quintales de clavo.
  text:
    en: |
      My name in the fleet's books is Simón Malaq. I had another in these waters when I was a child, before I was sold. I am about thirty-five years old, I am a Christian, and I understand what an oath is in several religions. The notary asks me to tell in order how the matter of the weights came out, and to leave aside what I felt about it. I will try. He should put down first that I was for some years clerk to a merchant, and that there is no way of robbing a customer with a beam and a hook that I have not been beaten for doing badly.

      Since the treaty all spice has been weighed at the harbour master's shed, on his steelyard, which is of black wood with silver pins and is very old and much respected. The counterpoise is of brass, in the shape of a sitting duck. My duty was to stand by and call the numbers in Castilian. Nobody looks at an interpreter when he is not speaking, any more than at a door, and the porters had not troubled to find out how much of their hill dialect I remembered. I did not know myself until I heard it. It was my mother's.

      One day in the second week of March a porter picked up a sack that had just been called at a hundred, and said to his friend that the duck was dieting again. They both laughed. I went on calling numbers. That night I asked the factor for the tallies, and for leave to take some of the sacks out to the flagship, quietly, and hang them on the steward's own beam. These are the lots of those weeks, at the weights which were called in the shed and for which we paid.

      {register}

      Every sack was light, and all in the same proportion, so that it was not drying or pilfering. The next morning I admired the duck and asked if I might hold it. There are two. They are as like as eggs, but one has been hollowed and stopped with wax, and it lives in the sleeve of the weigher and comes out when the buyer is a foreigner. The notary has put the result in his own words, and I agree with them. {fact1} The growers had no part of the gain, for they were paid by the other duck.

      The commander's officers wished to burn the shed. I said that if we accused the man in public the ruler would be obliged to defend him, since he is his wife's cousin, and we should have a war over a bird. I asked to be allowed to manage it. At the next audience I said that we had a custom, on the feast of a certain saint, of weighing our friends and giving them their weight in cloth, and begged that the Datu would do us the honour. I said that we would of course use the harbour steelyard. He was pleased, and was hung up in a sling.

      When he had been weighed I slipped my hand into the weigher's sleeve, as if by accident, and said, oh, here is another, let us try this too. The Datu was found to have gained the weight of a small dog while hanging still. He is not a stupid man. He asked to be let down, and took a duck in each hand, and stood for a while moving them gently up and down. Then he asked whether the fleet would be satisfied with the man's head, and the factor said that he would rather have it in goods. {fact2}

      I am asked whether I have any enmity towards the harbour master. I have none that belongs to this case. His father had the same office, and children who were sold from this beach were sold by weight, and I remember the duck. I do not know which one it was. I have sometimes wondered, since I found that there were two, whether the man who bought me was cheated, and it has made me laugh at night so that the others have complained. The notary says that this is what he meant by what I felt, and I ask him to leave it in.

      Since then we weigh on both beams, theirs and ours, and they agree within a handful. The two porters have been given a knife each and do not know why. I have been offered a present by the factor and a post by the Datu, and have said to both that I will think about it. What I have stated is the truth. It has been read over to me, and I have corrected the notary's Castilian in two places, and I sign it with the name that is in the books.
    es: |
      Mi nombre en los libros de la armada es Simón Malaq. Tuve otro en estas aguas de niño, antes de que me vendieran. Tengo unos treinta y cinco años, soy cristiano y sé lo que es un juramento en varias religiones. El escribano me pide que cuente por orden cómo se descubrió lo de las pesas y que deje aparte lo que sentí. Lo intentaré. Ponga primero que fui algunos años escribiente de un mercader, y que no hay manera de robar a un cliente con una vara y un gancho por la que no me hayan pegado por hacerla mal.

      Desde el concierto toda la especia se pesa en el cobertizo del jefe del puerto, en su romana, que es de madera negra con puntos de plata, muy antigua y muy respetada. El pilón es de latón, en figura de pato echado. Mi obligación era estar al lado y cantar los números en castellano. Nadie mira a un intérprete cuando no habla, como no se mira una puerta, y los cargadores no se habían molestado en averiguar cuánto recordaba yo de su habla del monte. Yo mismo no lo supe hasta oírla. Era la de mi madre.

      Un día de la segunda semana de marzo, un cargador alzó un saco que acababan de cantar por cien y le dijo a su compañero que el pato ayunaba otra vez. Se rieron los dos. Yo seguí cantando números. Aquella noche pedí al factor las tarjas y licencia para llevar algunos sacos a la capitana, sin ruido, y colgarlos de la romana del despensero. Estas son las partidas de aquellas semanas, con los pesos que se cantaron en el cobertizo y que pagamos.

      {register}

      Todos los sacos venían faltos, y todos en igual proporción, así que no era merma ni sisa. A la mañana siguiente alabé el pato y pedí que me dejasen tenerlo. Hay dos. Se parecen como dos huevos, pero uno está vaciado y tapado con cera, y vive en la manga del pesador y sale cuando el comprador es extranjero. El escribano ha puesto el resultado con sus palabras, y estoy conforme. {fact1} Los cosecheros no llevaban parte en la ganancia, porque a ellos se les pagaba por el otro pato.

      Los oficiales del comandante querían quemar el cobertizo. Dije que si acusábamos al hombre en público el rey tendría que defenderlo, por ser primo de su mujer, y habría guerra por un ave. Pedí que me dejasen llevarlo a mí. En la audiencia siguiente dije que teníamos por costumbre, en la fiesta de cierto santo, pesar a los amigos y regalarles su peso en paño, y rogué al Datu que nos hiciese la honra. Dije que usaríamos, claro está, la romana del puerto. Le agradó, y lo colgaron de una eslinga.

      Una vez pesado, metí la mano en la manga del pesador, como por descuido, y dije: vaya, aquí hay otro, probemos también este. Resultó que el Datu había engordado lo que un perrillo sin moverse del gancho. No es hombre tonto. Pidió que lo bajasen, tomó un pato en cada mano y se estuvo un rato subiéndolos y bajándolos con suavidad. Luego preguntó si la armada se daría por satisfecha con la cabeza del culpable, y el factor dijo que lo prefería en género. {fact2}

      Se me pregunta si tengo enemistad con el jefe del puerto. Ninguna que toque a esta causa. Su padre tuvo el mismo cargo, y a los niños que se vendían en esta playa los vendían al peso, y me acuerdo del pato. No sé cuál de los dos era. Desde que supe que había dos me he preguntado a veces si engañaron al que me compró, y me ha dado tal risa de noche que los demás se han quejado. Dice el escribano que a esto se refería con lo que sentí, y yo le pido que lo deje.

      Desde entonces pesamos en las dos romanas, la suya y la nuestra, y concuerdan puñado más o menos. A los dos cargadores se les ha dado un cuchillo a cada uno y no saben por qué. El factor me ha ofrecido un regalo y el Datu un cargo, y a ambos he dicho que lo pensaré. Lo que he declarado es la verdad. Me lo han leído, he corregido en dos lugares el castellano del escribano, y lo firmo con el nombre que está en los libros.
- role: principal
  kind: {en: inventory, es: inventario}
  date: 1531-08-06
  days: 25
  register: goods
  title: {en: "Inventory of the goods embarked for trade", es: "Inventario de los géneros embarcados para el comercio"}
  summary:
    en: The hawk bells that Pardo embarked for barter, and the bolts of red cloth stowed in the Esperanza.
    es: Los cascabeles que Pardo embarcó para el trueque y las piezas de paño rojo estibadas en la Esperanza.
  facts:
    - en: Diego Pardo embarked 17,000 hawk bells for barter.
      es: Diego Pardo embarcó 17.000 cascabeles para el trueque.
    - en: The Esperanza carried 140 bolts of red cloth, stowed in chests lined with lead.
      es: La Esperanza llevaba 140 piezas de paño rojo, estibadas en arcas forradas de plomo.
  text:
    en: |
      Inventory of the merchandise delivered to me, Diego Pardo, factor of the fleet, and for which I am to answer with my person and goods. I have been twenty years in business and have always until now known who my customers were. On this occasion I have been asked to lay in a stock for people whom nobody has seen, in a climate that can only be guessed at, to be sold in two years' time in a language that I do not speak. I have consulted everyone who has ever been anywhere, and they agree only that whatever I take I shall wish I had taken the other thing.

      I have gone on the principle that mankind is much alike and wants to cut something, to look at itself, and to make its neighbour uncomfortable. For the first I have knives, scissors and axes; for the second, mirrors; and for the third, everything else. I have avoided whatever melts, sprouts or needs explaining. A gentleman of the Council was very pressing that I should take six hundred pairs of fur-lined gloves, of which his brother-in-law happens to have that number, and I have had to be ill on three occasions in order not to see him.

      All travellers report that there is no nation which can resist a small bell. I do not know why this should be, but I tried one on my own children and on the treasurer, and each picked it up and shook it. They are light, they do not spoil, and they serve for small change. The clerk at the gate has entered them thus. {fact1} When the cart went over the cobbles every dog in the town followed it to the quay. Each package has been opened in my presence before going down the hatch, and here are some of them as found.

      {register}

      It will be noticed that a good deal is already damaged, although it has come no further than from the warehouse, where some of it has lain for a year under a bad roof. I have protested in writing. The sellers answer that it was perfect when it left them, the carters that it was like that when they got it, and the warehouseman that it will be a great deal worse before I am done with it and he wonders that I should be so particular. I record the state of each lot so that it may not be laid to my charge, or to that of the ocean.

      My chief hope is in the cloth, for the interpreter tells me that in the spice countries a great man is known by the amount of red he has on, and that they have no dye to equal ours. I have spent more on it than on all the rest together, and it goes in the flagship, where I can sleep on it. {fact2} The seams of the chests are soldered, and between the folds I have put wormwood, cedar shavings and a printed prayer against moth. Whatever would not fit has gone in common bales and must take its chance.

      The remainder is shared among the five vessels, some of each kind in each, so that no single wreck can leave us with all the padlocks and none of the keys. A separate chest, with two locks, holds the presents for kings: robes, gilt cups and a chair that folds. As we do not know how many kings there are, I have provided for seven, of descending importance, and must trust that we shall meet them in the right order. There is also a clock, which has stopped, but which I am assured is just as much admired in that condition.

      By the captain-general's order nothing on this list is to be given, lent or exchanged except through me. No man is to offer more for anything than I have offered, and above all no man, on being shown gold or spice, is to cry out, turn pale or call to his friends. I have been exercising the boats' crews in this on the quay, with a ring of my wife's, having them walk past it and look as though they were thinking of something else. They do it so violently that I fear it would alarm a child.

      I acknowledge that I have received the whole, and I have signed three copies, of which one stays with the treasurer and one with the lady Arrieta, who came down in person and counted the mirrors. The hatches are to be sealed tomorrow. It has just been pointed out to me by the smallest of the pages that if the people out there have so much spice that they will give it for bells, they must think us as simple as we think them. I told him that this is called commerce, and to get down off the bales.
    es: |
      Inventario de las mercaderías que se me entregan a mí, Diego Pardo, factor de la armada, y de las que he de responder con mi persona y bienes. Llevo veinte años en los negocios y hasta hoy siempre supe quiénes eran mis parroquianos. Esta vez me piden que haga surtido para gente que nadie ha visto, en un clima que solo cabe adivinar, para venderlo dentro de dos años en una lengua que no hablo. He consultado a cuantos han estado en alguna parte, y solo convienen en que, lleve lo que lleve, desearé haber llevado lo otro.

      Me he guiado por el principio de que los hombres se parecen mucho y quieren cortar algo, mirarse y dar dentera al vecino. Para lo primero llevo cuchillos, tijeras y hachas; para lo segundo, espejos; y para lo tercero, todo lo demás. He huido de cuanto se derrite, retoña o necesita explicación. Un señor del Consejo porfió mucho en que cargase seiscientos pares de guantes forrados de piel, que son justamente los que tiene su cuñado, y he tenido que ponerme malo tres veces para no recibirlo.

      Todos los viajeros refieren que no hay nación que se resista a un cascabel. No sé por qué, pero probé uno con mis hijos y con el tesorero, y todos lo cogieron y lo sacudieron. Pesan poco, no se estropean y sirven de moneda menuda. El escribiente de la puerta los ha asentado así. {fact1} Cuando el carro pasó por el empedrado, lo siguieron hasta el muelle todos los perros de la villa. Cada bulto se ha abierto en mi presencia antes de bajar por la escotilla, y aquí van algunos según se hallaron.

      {register}

      Se notará que mucho viene ya dañado, aunque no ha viajado más que desde el almacén, donde parte ha pasado un año bajo un mal tejado. He protestado por escrito. Responden los vendedores que salió perfecto de sus manos, los carreteros que ya estaba así cuando lo cogieron, y el almacenero que mucho peor estará antes de que yo acabe y que le extraña verme tan melindroso. Anoto el estado de cada partida para que no se me cargue a mí, ni tampoco al océano.

      Mi mayor esperanza es el paño, pues me dice el intérprete que en tierras de especias se conoce al grande por la cantidad de rojo que lleva encima, y que no tienen tinte como el nuestro. He gastado en él más que en todo lo demás junto, y va en la capitana, donde puedo dormir encima. {fact2} Las juntas de las arcas van soldadas, y entre los dobleces he puesto ajenjo, virutas de cedro y una oración impresa contra la polilla. Lo que no cupo va en fardos comunes, a su ventura.

      El resto se reparte entre las cinco naos, algo de cada cosa en cada una, para que un solo naufragio no nos deje con todos los candados y ninguna llave. Un arca aparte, de dos cerraduras, guarda los presentes para reyes: ropas, copas doradas y una silla de tijera. Como no sabemos cuántos reyes hay, he provisto para siete, de mayor a menor, y he de confiar en que los encontremos por su orden. Va también un reloj, que se ha parado, pero me aseguran que así se admira lo mismo.

      Por orden del capitán general, nada de esta lista se dará, prestará ni trocará sino por mi mano. Nadie ofrecerá por cosa alguna más de lo que yo haya ofrecido, y sobre todo nadie, cuando le enseñen oro o especias, dará voces, mudará de color ni llamará a sus amigos. He estado ejercitando en ello a la gente de los bateles, en el muelle, con una sortija de mi mujer, haciéndolos pasar por delante como si pensaran en otra cosa. Lo hacen con tal violencia que temo que asustarían a un niño.

      Confieso haberlo recibido todo, y he firmado tres copias, de las que una queda con el tesorero y otra con la señora Arrieta, que bajó en persona y contó los espejos. Mañana se sellan las escotillas. Acaba de hacerme notar el más chico de los pajes que, si aquella gente tiene tanta especia que la da por cascabeles, nos tendrá por tan simples como nosotros a ella. Le he dicho que eso se llama comercio, y que se baje de los fardos.
