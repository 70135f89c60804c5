- role: routine
  kind: {en: report, es: relación}
  date: 1532-11-04
  days: 12
  register: soundings
  title: {en: "A coxswain's account of a blind arm among the mountains", es: "Relación de un patrón de batel sobre un brazo ciego entre montañas"}
  summary:
    en: A boat's party explores a side channel that ends in a wall of ice.
    es: La gente de un batel explora un canal lateral que acaba en una pared de hielo.
  text:
    en: |
      I am told to say where I have been with the flagship's longboat, and why it took twelve days when I was given five. I say it to the clerk, who is to put it in good order but not to put in any words I would not know. We were sent to try the opening on the left hand, the one with the waterfall, while the other boat tried the right. We had two sets of rowers, a sail, a kettle and a lead, and a flag to put up in case we should come out in the other ocean.

      It began very well. It was a league wide and ran south-west, and the tide went in with us so strongly that we hardly rowed. The sides go straight up, with trees growing on them that have no earth and hold on by each other. When you step ashore you do not step on the ground but on dead trees, and go through to the armpits, and there are more dead trees under those. We found no place in the first two nights where a man could lie flat, and slept in the boat, tied to a branch, with the rain running through us.

      The wind in there does not blow along, as at sea, but down. You see the water go white in a ring at the foot of a mountain, and then you have time to say Jesus and it is on you. The first took our sail, with the mast in it, and put it in a tree. After that we kept close to the side, inside the weed, which grows up from the bottom in ropes as thick as my arm and flattens the sea. I recommend the weed. Wherever it grows there is a rock, so it is both the warning and the shelter.

      We sounded all the way in and again coming out, and tried every nook where a vessel might lie, each man taking his turn with the line. I kept the casts by notches on a thwart and in my head, and the clerk has got them out of both.

      {register}

      On the fourth day the water turned the colour of milk with a little ash in it, and was less salt, and I did not like that. Then we began to meet pieces of ice, small at first, that ticked against the planks and fizzed. The men wanted to go on because they could hear guns ahead and thought that it must be the other boat, or some foreign fleet. I have been asked since how I could have believed that. I can only say that it was exactly like guns, and that we wished very much for it to be somebody.

      What it was, was the end. The channel is stopped from one side to the other by a wall of ice higher than our topmasts, and blue in the cracks, a better blue than Our Lady's cloak at home. It goes back up into the clouds like a road. While we lay looking at it a piece leaned out, quite slowly, and fell, and the wave came to us across the still water and put the boat up on a ledge, with all of us in it, a good pike's length above the sea, and stove two planks. That is where the other days went.

      We patched her with the kettle, beaten flat, and with the flag. We lived on mussels and a kind of wild celery, and one of the men found a heap of shells as big as a house and some bent sticks where people had camped, and a very small basket, well made. We put a hawk's bell in the basket and set it back where it was. Getting the boat down took a whole day with rollers. Coming home we had the tide and the wind against us by turns, and sometimes together, and I have nothing to say about that part.

      I wish it written that the youngest of the rowers gave his dry shirt to the man who was hurt when we struck, and then told everybody that he had lost it at dice. I wish it written also that I brought back all the oars. The boatswain has been saying otherwise, but he is counting the one we burnt.

      So it is not the way, and nobody need go there again, and I hear that the other boat knew by the second day that theirs was. I do not grudge it to them. The pilot has drawn our arm on his chart, as long as the top joint of a finger, and closed the end with a little stroke. He asked if I wished it to have a name. I said that the men had been calling it something, but he said that he could not put that on a chart which the Queen might see, so it is down as the Inlet of the Kettle.
    es: |
      Me mandan decir dónde he estado con el batel de la capitana y por qué tardé doce días habiéndoseme dado cinco. Se lo digo al escribiente, que ha de ponerlo en buen orden, pero sin meter palabras que yo no conozca. Nos enviaron a tentar el abra de mano izquierda, la de la cascada, mientras el otro batel tentaba la derecha. Llevábamos dos remudas de remeros, una vela, un caldero y un escandallo, y una bandera para plantarla si salíamos al otro océano.

      Empezó muy bien. Tenía una legua de ancho y corría al sudoeste, y la marea entraba con nosotros tan recia que apenas bogábamos. Los lados suben derechos, con unos árboles que no tienen tierra y se agarran unos de otros. Al saltar a la orilla no se pisa suelo, sino árboles muertos, y se hunde uno hasta los sobacos, y debajo hay más árboles muertos. Las dos primeras noches no hallamos sitio donde tenderse un hombre, y dormimos en el batel, atados a una rama, con la lluvia pasándonos de parte a parte.

      El viento allí dentro no sopla a lo largo, como en la mar, sino hacia abajo. Se ve ponerse el agua blanca en redondo al pie de un monte, y da tiempo a decir Jesús y ya está encima. El primero nos llevó la vela, con el palo dentro, y la dejó en un árbol. Desde entonces fuimos pegados a la orilla, por dentro de las algas, que suben del fondo en sogas gruesas como mi brazo y allanan la mar. Recomiendo las algas. Donde nacen hay piedra, así que son a la vez el aviso y el abrigo.

      Sondamos toda la ida y otra vez a la vuelta, y probamos cada rincón donde pudiera estar una nao, turnándose todos con el cordel. Yo llevé las sondas con muescas en una bancada y en la cabeza, y el escribiente las ha sacado de las dos partes.

      {register}

      Al cuarto día el agua se puso de color de leche con un poco de ceniza, y menos salada, y aquello no me gustó. Luego empezamos a topar pedazos de hielo, chicos al principio, que picaban en las tablas y chisporroteaban. La gente quería seguir porque oía lombardazos por delante y pensaba que sería el otro batel o alguna armada extranjera. Me han preguntado después cómo pude creer tal cosa. Solo sé decir que era igual que lombardazos y que teníamos muchas ganas de que fuese alguien.

      Lo que era, era el final. La canal está tapada de lado a lado por una pared de hielo más alta que nuestros masteleros, y azul en las grietas, de mejor azul que el manto de la Virgen de mi pueblo. Sube hacia atrás hasta las nubes como un camino. Estando nosotros mirándola se inclinó un pedazo, muy despacio, y cayó, y la ola vino por el agua quieta y nos puso el batel en una repisa, con todos dentro, una buena pica por encima de la mar, y le hundió dos tablas. En eso se fueron los otros días.

      Lo remendamos con el caldero, aplanado a golpes, y con la bandera. Comimos mejillones y una especie de apio silvestre, y uno halló un montón de conchas grande como una casa y unas varas dobladas donde había acampado gente, y una cestita muy pequeña, bien hecha. Pusimos un cascabel en la cestita y la dejamos donde estaba. Bajar el batel llevó un día entero con rodillos. A la vuelta tuvimos en contra la marea y el viento por turnos, y a veces juntos, y de esa parte no tengo nada que decir.

      Quiero que se escriba que el más mozo de los remeros dio su camisa seca al que se lastimó con el golpe, y luego dijo a todos que la había perdido a los dados. Quiero que se escriba también que he traído todos los remos. El contramaestre anda diciendo otra cosa, pero es que cuenta el que quemamos.

      De modo que no es por ahí, y nadie tiene que volver, y oigo que los del otro batel supieron al segundo día que por el suyo sí era. No se lo envidio. El piloto ha dibujado nuestro brazo en su carta, largo como la yema de un dedo, y le ha cerrado la punta con una rayita. Me preguntó si quería que llevase nombre. Le dije que la gente ya lo llamaba de una manera, pero contestó que eso no podía ponerse en una carta que acaso viera la reina, y así ha quedado como Seno del Caldero.
- role: routine
  kind: {en: memorandum, es: memorial}
  date: 1532-12-28
  days: 35
  register: instruments
  title: {en: "Memorandum of the pilot of the Trinidad Menor on the wandering of the needle", es: "Memorial del piloto de la Trinidad Menor sobre el desvío de la aguja"}
  summary:
    en: Trials made at sunrise and sunset to learn why the compass no longer agrees with the sky.
    es: Pruebas hechas al salir y ponerse el sol para saber por qué la brújula ya no concuerda con el cielo.
  text:
    en: |
      To the chief pilot, to be passed across in the bottle when we next come within a line's throw. You asked whether my needles are behaving. They are not, and I am relieved to gather from the question that yours are not either, for I had begun to think that I was being singled out. I set down what I have observed, in small writing to save the paper, and you must excuse the wandering of the hand, which has the same cause as everything else aboard.

      At home, as you know, the needle stands a little to the east of the star, and the makers set the wire askew under the card to hide it. About the line it stood true. Down the cold coast it went east again, and in the strait it was out by nearly two points. Since we came into this sea it has been creeping back, a little every week, with no reason that I can find in the weather or in our conduct. A man who steered by it in good faith from the strait to here would have described a curve like a scythe.

      Having no pole star, I take it in this way. I mark the bearing of the sun at his rising, when he is half out of the water, and again at his setting. True north must lie midway between, and whatever the lily says beyond that is its own invention. This sea is excellent for the purpose, since there is never anything on the horizon. I have a boy to hold the thread and another to hold the first boy. We have missed only three days, and the results lie along a line so smooth that it frightens me.

      My first thought was that the fault was in the gear, and I have had every article we possess taken apart, cleaned and put together, some of them more than once. It is light work and can be done sitting, and I find that the men ask for it. Here is the account.

      {register}

      None of it made any difference. I then had all the iron moved from the after part of the vessel, down to the hinges of the captain's close stool, and I tried a needle floating on a straw in a bowl, in the boat, towed well astern, with myself in it in my shirt. It pointed just as falsely as the others and with the same air of conviction. I conclude that the needles are well and are faithfully pointing at something, and that it is not the pole, and never was. We happened to live where the two were nearly in line.

      Now here is a thought that I would not utter on deck. If the error changes steadily as we go west, then might a man not tell from the error how far west he had gone? I lay awake two nights with this, believing that I had found the thing that all the world is seeking, and had settled what I would ask the King for. On the third night I recollected that it has already been nothing once and gone up and come down again, so that the same error belongs to several places. Still, it might serve to tell a man which of his guesses was the worst.

      The helmsmen have noticed, of course. They see the sun come up on the wrong part of the card. One of them asked me whether it meant that we had got so far from the world that the needle could no longer smell it. I told him that it was a well-known effect, described by Aristotle, and he went away comforted. I should be obliged if you would say the same should it come up aboard the flagship, and if the chaplain has an Aristotle, that he be asked not to lend it.

      I have kept the daily figures on a separate leaf, sewn into the lining of my cap. If it should happen that this vessel arrives somewhere and I do not, I beg you to ask for the cap. They may be of use to some person with a warm room and a better head, and it would vex me to have got up for so many sunrises only to have them thrown over the side with me.

      For the present I am allowing three quarters of a point, and shall take off a quarter at the new moon if it goes on as it has. Let me know by the same bottle what you allow, so that at least we may be wrong in company. If you have any lamp oil to spare I would be glad of it, ours having been drunk. Captain Ocaña sends his respects and asks me to ask, as if from myself, whether you have any idea how much farther it is. I have told him that you will not answer, and you need not.
    es: |
      Al piloto mayor, para pasarlo en la botella cuando volvamos a estar a tiro de cabo. Me pregunta vuestra merced si mis agujas se portan bien. No se portan, y me alivia colegir de la pregunta que las suyas tampoco, porque empezaba a creer que la cosa iba conmigo. Pongo lo que he observado, con letra menuda por ahorrar papel, y habrá de perdonar el temblor de la mano, que tiene la misma causa que todo lo demás a bordo.

      En nuestra tierra, como sabe, la aguja cae un poco al este de la estrella, y los que las hacen ponen los hierros torcidos bajo la rosa para disimularlo. Hacia la línea estaba fija. Por la costa fría volvió a nordestear, y en el estrecho erraba casi dos cuartas. Desde que entramos en este mar viene recogiéndose, un poco cada semana, sin razón que yo halle en el tiempo ni en nuestra conducta. Quien hubiera gobernado por ella de buena fe desde el estrecho hasta aquí habría trazado una curva como de guadaña.

      A falta de estrella, la tomo de esta manera. Marco el sol al salir, cuando tiene medio cuerpo fuera del agua, y otra vez al ponerse. El norte verdadero ha de caer en medio, y cuanto diga de más la flor de lis es invención suya. Este mar es excelente para el caso, porque nunca hay nada en el horizonte. Tengo un paje que sostiene el hilo y otro que sostiene al primer paje. Solo hemos faltado tres días, y los resultados caen en una línea tan lisa que me da miedo.

      Lo primero que pensé fue que la falta estaba en los útiles, y he hecho desarmar, limpiar y armar cuanta pieza tenemos, algunas más de una vez. Es labor liviana que puede hacerse sentado, y veo que la gente la pide. Esta es la cuenta.

      {register}

      Nada de ello sirvió. Hice luego quitar todo el hierro de la parte de popa, hasta las bisagras del bacín del capitán, y probé una aguja puesta a flotar sobre una paja en una escudilla, dentro del batel, a remolque y bien lejos, conmigo dentro en camisa. Señaló tan en falso como las otras y con el mismo aire de convencimiento. Concluyo que las agujas están sanas y apuntan fielmente a algo, y que ese algo no es el polo ni lo fue nunca. Dio la casualidad de que vivíamos donde las dos cosas quedaban casi enfiladas.

      Y ahora un pensamiento que no diría en cubierta. Si el error muda por igual según vamos al poniente, ¿no podría uno saber por el error cuánto poniente lleva andado? Dos noches estuve desvelado con esto, creyendo haber hallado lo que busca todo el mundo, y ya tenía resuelto lo que pediría al rey. A la tercera recordé que ya ha sido nulo una vez, y ha subido y vuelto a bajar, de modo que un mismo error pertenece a varios lugares. Con todo, podría valer para decirle a uno cuál de sus conjeturas es la peor.

      Los timoneles lo han notado, claro está. Ven salir el sol por donde no le toca en la rosa. Uno me preguntó si era que nos habíamos alejado tanto del mundo que la aguja ya no lo olía. Le dije que era efecto muy sabido, que trae Aristóteles, y se fue consolado. Le agradeceré que diga lo mismo si se ofrece en la capitana, y que, si el capellán tiene un Aristóteles, se le ruegue que no lo preste.

      Las cifras de cada día las llevo en hoja aparte, cosida en el forro del bonete. Si sucediera que esta nao llega a alguna parte y yo no, le suplico que pida el bonete. Podrán servir a alguna persona con aposento caliente y mejor cabeza, y me pesaría haber madrugado a tantas salidas de sol para que al cabo las echasen conmigo por la borda.

      Por ahora doy de resguardo tres cuartos de cuarta, y quitaré uno con la luna nueva si sigue como va. Dígame por la misma botella cuánto da vuestra merced, para que al menos erremos en compañía. Si le sobra aceite de lámpara me vendría bien, que el nuestro se lo han bebido. El capitán Ocaña le besa las manos y me pide que le pregunte, como cosa mía, si tiene alguna idea de cuánto falta. Le he dicho que no contestará, y no hace falta que conteste.
- role: routine
  kind: {en: sailing directions, es: derrotero}
  date: 1533-04-16
  days: 30
  register: landmarks
  title: {en: "Directions for the channel between Tamarán and Sulaya, put into Castilian by Simón Malaq", es: "Derrotero del canal entre Tamarán y Sulaya, vuelto en castellano por Simón Malaq"}
  summary:
    en: The song by which an island pilot finds his way, checked against what the lookouts saw.
    es: El canto con que se guía un piloto de las islas, cotejado con lo que vieron los vigías.
  text:
    en: |
      I, Simón Malaq, interpreter, was told to get from the pilot of Datu Ranggi his chart of the waters between this island and Sulaya, and to pay up to ten yards of red cloth for it. I explained what a chart is. He was interested, and asked whether our pilots were very forgetful men. He has none, nor has anyone here. What he has is a song, which he got from his mother's brother, and which takes as long to sing as the passage takes to make, if the wind is fair and one leaves out the parts about women.

      He was willing to sell it, since he would still have it afterwards, and thought us simple for not seeing this. I have therefore gone to Sulaya and back with him twice, sitting at his feet in the Garza with an inkhorn. It is in the old speech, which I knew only as a small child knows it, from under the table. There were words that I did not know I had until he sang them, and then I had to go and look over the side for a time. The chief pilot thought that I was seasick.

      The song does not say north or south. It says towards the mountain and towards the sea, and it names the stars by the place where they come up, each in its own house, one after another out of the same door all night. It does not say leagues. It says a chew of betel, a pot of rice, a child's sleep. And it speaks as if the boat stood still and the islands came to it and went by, each with its manners, this one hurrying, that one hanging back behind its sister. I have been told to leave all that out.

      What remains when it is left out is below. As each thing in the song came in sight, one of our men was made to say what it looked like to a Christian, and the chief pilot judged the distance and added the advice. They are from both passages and from both shores.

      {register}

      There is much that would not go into columns. He knows where he is in the dark by lying down in the bottom of the vessel, for there are two swells in this sea, an old one and a young one, and each island breaks them differently, and he feels it in a part of the body that I will not name to the notary. He complained that the Garza was too thick to hear through. He knows a lagoon beyond the horizon by a greenness on the belly of a cloud. He tastes the water often, and once, having tasted, had us anchor at once, and in the morning there was a reef ahead like a ploughed field.

      Concerning the currents he says that they run six months with the one monsoon and six with the other, but that in the narrows they obey the moon, and that at the change of the year there are twenty days when they obey nobody. There is a whirlpool off the second point which is a dead queen. One throws her a little rice. Our master would not allow this, as being idolatry, but I noticed that he stood at the rail on that side eating his dinner, and was more careless with it than I have ever seen him.

      I am to warn those who use this paper that the names cannot be relied on. The first time, our people pointed at things and wrote down whatever was said, and so there is now on the King's chart a Cape That Is A Hill, an Island I Do Not Know and a Bay Why Is He Pointing. I have corrected these where I could. Some places have one name by day and another by night, and one must not be named at all while it is in sight, and the pilot told me that one afterwards, ashore, behind a house.

      As to courtesies, a vessel passing the village on stilts should lower her sail a little and beat a gong, or a pot if she has no gong. To go by in silence means that one has come for heads. We did not know this on the first passage, and wondered to find the place empty, with the fires still burning.

      When we had finished he asked to be given in exchange the song for going to our country. I said that there was none, and showed him the book of reckonings. He turned over all the leaves, and asked how many had died to make it, and I told him as nearly as I knew. He said that it was about the same with his, only that it had been spread over more years. He took eight yards of the cloth and would not have the other two, because I had not been able to write down the tune.
    es: |
      A mí, Simón Malaq, lengua de la armada, me mandaron conseguir del piloto de Datu Ranggi su carta de las aguas que hay entre esta isla y Sulaya, y pagar por ella hasta diez varas de paño colorado. Le expliqué qué es una carta. Le interesó, y preguntó si nuestros pilotos eran hombres muy olvidadizos. Él no tiene ninguna, ni la tiene aquí nadie. Lo que tiene es un canto, que recibió del hermano de su madre y que dura lo mismo que la travesía, si el viento es bueno y se saltan las partes que tratan de mujeres.

      Se avino a venderlo, puesto que después seguiría teniéndolo, y nos juzgó simples por no caer en ello. He ido, pues, con él dos veces a Sulaya y he vuelto, sentado a sus pies en la Garza con un tintero. Está en el habla antigua, que yo solo supe como la sabe un niño chico, desde debajo de la mesa. Había palabras que yo no sabía que tenía hasta que él las cantó, y entonces tuve que irme un rato a mirar por la borda. El piloto mayor creyó que me mareaba.

      El canto no dice norte ni sur. Dice hacia el monte y hacia la mar, y nombra las estrellas por el sitio donde nacen, cada una en su casa, una tras otra por la misma puerta toda la noche. No dice leguas. Dice una mascada de betel, una olla de arroz, un sueño de niño. Y habla como si la barca estuviese quieta y las islas vinieran a ella y pasaran, cada cual con sus modales, esta con prisa, aquella rezagada detrás de su hermana. Me han mandado quitar todo eso.

      Lo que queda después de quitarlo va abajo. Según asomaba cada cosa del canto, se hacía decir a uno de los nuestros qué le parecía a un cristiano, y el piloto mayor juzgaba la distancia y añadía el aviso. Son de los dos viajes y de las dos orillas.

      {register}

      Hay mucho que no cabe en columnas. Sabe dónde está a oscuras tendiéndose en el fondo del barco, porque en este mar hay dos oleajes, uno viejo y otro mozo, y cada isla los quiebra a su modo, y él lo siente en una parte del cuerpo que no nombraré delante del escribano. Se quejó de que la Garza era demasiado gruesa para oír a través. Conoce una laguna más allá del horizonte por un verdor en la panza de una nube. Prueba el agua a menudo, y una vez, en probándola, nos hizo fondear al punto, y por la mañana había delante un arrecife como un campo arado.

      De las corrientes dice que van seis meses con un monzón y seis con el otro, pero que en las angosturas obedecen a la luna, y que al mudar el año hay veinte días en que no obedecen a nadie. Frente a la segunda punta hay un remolino que es una reina muerta. Se le echa un poco de arroz. Nuestro maestre no lo consintió, por ser idolatría, pero reparé en que se puso a comer en la borda de aquel lado, y con más descuido del que le he visto nunca.

      Debo advertir a quienes usen este papel que los nombres no son de fiar. La primera vez los nuestros señalaban las cosas y escribían lo que les respondiesen, y así hay ahora en la carta del rey un cabo Eso Es Un Cerro, una isla No Lo Sé y una bahía Por Qué Señala. Los he enmendado donde he podido. Algunos lugares tienen un nombre de día y otro de noche, y hay uno que no debe nombrarse mientras esté a la vista, y ese me lo dijo el piloto después, en tierra, detrás de una casa.

      En cuanto a cortesías, el barco que pase ante el pueblo de los palafitos debe amainar un poco la vela y tocar un gong, o una olla si no lo tiene. Pasar en silencio quiere decir que se viene por cabezas. En el primer viaje no lo sabíamos, y nos extrañó hallar el lugar vacío y con los fuegos encendidos.

      Cuando acabamos pidió que le diésemos a cambio el canto para ir a nuestro país. Le dije que no lo había, y le enseñé el libro de los puntos. Pasó todas las hojas y preguntó cuántos habían muerto para hacerlo, y se lo dije lo mejor que supe. Contestó que con el suyo venía a ser lo mismo, solo que repartido en más años. Tomó ocho varas del paño y no quiso las otras dos, porque yo no había sido capaz de escribir la tonada.
- role: routine
  kind: {en: certificate, es: certificación}
  date: 1533-06-26
  days: 14
  register: soundings
  title: {en: "The boatswain's certificate on buoying the way out through the reef", es: "Certificación del contramaestre sobre el balizado de la salida del arrecife"}
  summary:
    en: How a channel deep enough for the laden hulls was found and marked with bamboos.
    es: Cómo se halló y se marcó con cañas un canal bastante hondo para los cascos cargados.
  text:
    en: |
      I, the boatswain of the Esperanza, certify that there is a way out of this harbour, which a fortnight ago was doubted. When we came in we were empty of everything, including ourselves, and floated over the reef like a dead leaf without knowing it was there. Now we have cloves up to the deck beams and draw five spans more. It occurred to nobody until the last sack was stowed, when a child in a canoe asked the interpreter how we meant to leave.

      The commander gave me both boats and the pick of the men, and said that he would not take out a single sack, so I had better find water. The reef runs right across the front of the anchorage, a half league off. From the masthead, with the sun behind you, it is as plain as a carpet: brown where it will kill you, yellow where it will only hold you until you are killed, green where you may pass with prayer, and blue where you may pass. With the sun in front it is all one sheet of tin. We worked therefore in the mornings going out and the afternoons coming back.

      The stone here is alive and grows in the shape of cabbages, antlers and brains, and a head of it may stand up alone in deep water, no wider than a table, so that the lead falls on either side and tells you nothing. To find these we sank a spar on two lines to the depth of the flagship's keel and a span over, and towed it between the boats. Wherever it knocked, a man went down to look. The island boys did this for a needle a time and could stay under for three Credos, and they came up laughing at what we proposed to do.

      We also sounded in the ordinary way, inside the reef and out and along the shore to the next point, in case there should be some better gap that we had not been told of. There is not. The casts are these.

      {register}

      The channel I have chosen is shaped like a dog's hind leg and is at its narrowest about twice the beam of the vessel. I have marked it with bamboos stepped in baskets of stones. Those to be kept on the right hand going out have a bunch of palm leaf at the top, and those on the left a coconut. At the elbow there is one with a shirt. When the shirt comes abreast of the mainmast the helm must go hard over, at once, though it will look as if one were turning into the worst of it. The shirt is mine and I should like the last vessel to collect it.

      Two heads that could not be avoided we have broken off, with crowbars and a small anchor, working chest deep at low water. It took four days and every man who was there has cuts that will not close. I report also that the marks were moved on two nights, not from malice, but because a good bamboo is a useful thing and people found them standing in the sea with no owner. The ruler has now had it cried that they are under a curse, and since then we have lost only one.

      There is water enough only at the top of the spring tide, and only for about two glasses. That falls at the end of this month, soon after sunrise, when the land breeze should still be blowing. The vessels should go one at a time, the deepest first, so that if she sticks the others will be on the right side to unload her. Each should have a boat ahead with a line, and an anchor hanging ready at the stern. All persons not needed should stand in the middle and keep still, and the parrots and monkeys that the men have bought should be put below, so that orders can be heard.

      I have had the helmsmen walk through the whole thing on the beach, where I drew it at its true size with a stick, each carrying an oar behind him for a tiller. The village turned out to see it and took it for a dance of our religion. Two of them went aground on the first attempt, but all can now do it without a fault.

      At the shallowest place, if my measures are right, the flagship will have under her keel about the thickness of a loaf. I have been asked whether I can answer for that, and I say that I have been down and put my own arm there. I cannot answer for a swell, or for anyone's bringing aboard more cloves in his bedding, as I know is being done every night. I make my mark, and ask that it be noted that I said this beforehand.
    es: |
      Yo, el contramaestre de la Esperanza, certifico que este puerto tiene salida, cosa que hace quince días se dudaba. Cuando entramos veníamos vacíos de todo, hasta de nosotros mismos, y pasamos sobre el arrecife como hoja seca sin saber que estaba. Ahora llevamos clavo hasta los baos y calamos cinco palmos más. A nadie se le ocurrió hasta estibado el último costal, cuando un niño desde una canoa preguntó al intérprete por dónde pensábamos irnos.

      El que manda me dio los dos bateles y la gente que escogiese, y dijo que no sacaría un solo costal, así que más me valía hallar agua. El arrecife cruza todo el frente del fondeadero, a media legua. Desde la gavia, con el sol a la espalda, se ve claro como una alfombra: pardo donde mata, amarillo donde solo sujeta hasta que maten, verde donde se pasa rezando y azul donde se pasa. Con el sol de cara es todo una hoja de lata. Trabajábamos, pues, por la mañana hacia fuera y por la tarde hacia dentro.

      La piedra de aquí está viva y crece en figura de coles, cuernas y sesos, y puede alzarse un cabezo solo en agua honda, no más ancho que una mesa, de modo que el plomo cae a un lado o a otro y no dice nada. Para dar con ellos hundimos una percha con dos cabos a la hondura de la quilla de la capitana y un palmo más, y la remolcamos entre los bateles. Donde topaba, bajaba uno a mirar. Lo hacían los muchachos de la isla a aguja por vez, y aguantaban debajo tres credos, y salían riéndose de lo que pretendíamos.

      Sondamos también a la manera ordinaria, por dentro y por fuera del arrecife y por la ribera hasta la punta siguiente, por si hubiera algún portillo mejor del que no nos hubiesen hablado. No lo hay. Las sondas son estas.

      {register}

      La canal que he escogido tiene hechura de pata trasera de perro, y en lo más angosto unas dos mangas de la nao. La he señalado con cañas plantadas en cestos de piedras. Las que han de quedar a mano derecha al salir llevan en la punta un manojo de palma, y las de la izquierda un coco. En el codo hay una con una camisa. Cuando la camisa esté tanto avante con el palo mayor hay que meter todo el timón, en el acto, aunque parezca que se va uno sobre lo peor. La camisa es mía, y querría que la recogiese la última nao.

      Dos cabezos que no podían excusarse los hemos quebrado con barras y un anclote, trabajando en bajamar con el agua al pecho. Llevó cuatro días, y todos los que estuvieron tienen cortes que no cierran. Doy parte asimismo de que dos noches nos movieron las balizas, no por malicia, sino porque una buena caña es cosa útil y la gente las hallaba puestas en la mar sin dueño. El señor de la isla ha hecho pregonar que están malditas, y desde entonces solo hemos perdido una.

      No hay agua bastante sino en lo más alto de la marea viva, y solo por unas dos ampolletas. Eso cae a fin de este mes, poco después de salir el sol, cuando aún debe soplar el terral. Saldrán las naos de una en una, primero la de más calado, para que si vara queden las otras del lado bueno para alijarla. Llevará cada una un batel por la proa con un cabo, y un ancla apeada a popa. Todo el que no haga falta se pondrá en medio y se estará quieto, y los papagayos y monos que ha comprado la gente irán abajo, para que se oigan las órdenes.

      He hecho que los timoneles lo anden todo en la playa, donde lo dibujé con un palo a su tamaño verdadero, llevando cada uno un remo detrás a modo de caña. El pueblo entero salió a verlo y lo tomó por una danza de nuestra religión. Dos vararon al primer intento, pero ya lo hacen todos sin una falta.

      En lo más somero, si mis medidas son buenas, tendrá la capitana bajo la quilla como el grueso de una hogaza. Me han preguntado si respondo de ello, y digo que he bajado y he metido allí mi propio brazo. No respondo de la mar de fondo, ni de que alguno suba más clavo escondido en el jergón, como sé que se hace cada noche. Pongo mi señal, y pido que conste que esto lo dije antes.
- role: routine
  kind: {en: letter, es: carta}
  date: 1534-03-30
  days: 36
  register: watch_notes
  title: {en: "A helmsman's letter to his brother from the last weeks at sea", es: "Carta de un timonel a su hermano en las últimas semanas de mar"}
  summary:
    en: Nights at the tiller of the Esperanza under familiar stars, with leaves from the slate.
    es: Noches a la caña de la Esperanza bajo estrellas conocidas, con apuntes de la pizarra.
  text:
    en: |
      Brother, there is no way to send this except by carrying it myself, and if I can do that I shall not need it. But I have been put to keep the slate, the men who used to keep it being dead, and there is some paper over, and I have got into the habit of talking to you during the middle watch. It may as well be written. If it comes by another hand, give the bearer a meal, and do not put much on the plate at first.

      You will want to know what I have become. I am a helmsman. I went out as a hand for pulling on things, and was not let near the tiller for two years, and now I am thought one of the best, there being seven of us. It is done in a kind of cupboard under the poop, from which you can see a lamp, a compass and the feet of the officer through a hatch. I have been round the entire world, they tell me, and that is chiefly what I saw. I could draw you those feet.

      It is not like ploughing, as you will say it is. A furrow stays done. It is more like leading a cow along a wall: she is always thinking of something, and you must feel her think it and lean a little before she does. The Esperanza has grown very heavy and sad, with a beard of weed a yard long, and she carries her helm to one side since the cape, like our father after his stroke. I know her so well that I can tell from the tiller when the pump has sucked, and when the commander has come on deck, for he walks to windward.

      I copy here some of the watches since we left the island, so that you may see my penmanship and what a day of ours is made of. Do not show it to the priest, who will look at the spelling.

      {register}

      The best thing I have to tell is the star. We got it back some time before the island, very low and dim in the haze, and every night since it has been a little higher. I had forgotten that I knew it. The Wain came up with it, and the Guards, all in their places, as if nothing had happened. When I am relieved I go and measure it with my hand at arm's length, as we used to from the threshing floor, where it stood two hands and three fingers over the Moor's poplar. Last night it wanted only the little finger.

      We have turned east at last, and have the wind behind us, cold and wet and smelling of nothing, and it is the finest wind I ever met. The men have begun to do odd things. One has washed. One who has not spoken since November asked what day the fair is at Lepe. We all look at the water continually for straw or a cork or anything that a person might have dropped, and on Thursday there was an onion skin, and the commander had it fished up and looked at it for a long time before someone confessed that it was ours.

      I am afraid of some things, which I will put here so as not to have to say them. I am afraid that mother is dead and that you have been keeping it for me. I am afraid that Catalina has married, and also that she has not, for I am not what she agreed to. I do not think that I can sleep in a thing that keeps still. And I have a notion, which I know is foolish, that when I let go of this tiller for the last time the whole vessel will fall quietly apart, and that it is only we seven, handing it to one another, who have been holding her shut.

      I have a present for your eldest, who will not know me. It is the peg that I used for marking the half hours on the board, a bit of whale's tooth, and it has been moved from hole to hole all the way from the other side of the earth. It does not look like anything. If she would rather have a ribbon, tell me privately and I will buy a ribbon and say that it came from the Indies.

      The pilot says ten days, or twelve, and he has not been far wrong since he stopped trying to cheer us. I shall come by the river road and stop at the spring to make myself decent. If you see from the top field an old man with a bag, walking as though the ground were going to rise up at him, do not set the dog on him. The boy is singing the glass, and it is my turn again. East by north, and nothing to the northward. Your brother Lucas.
    es: |
      Hermano: no hay modo de enviar esta sino llevándola yo mismo, y si puedo hacerlo no me hará falta. Pero me han puesto a llevar la pizarra, por haber muerto los que la llevaban, y sobra algo de papel, y he tomado la costumbre de hablar contigo en el cuarto de la modorra. Tanto da que quede escrito. Si te llega por otra mano, dale de comer al portador, y no le pongas mucho en el plato al principio.

      Querrás saber en qué he parado. Soy timonel. Salí de mozo para tirar de las cosas, y en dos años no me dejaron arrimarme a la caña, y ahora me tienen por uno de los mejores, siendo como somos siete. Se hace en una especie de alacena debajo de la tolda, desde donde se ven una lámpara, una aguja y los pies del oficial por una escotilla. Me dicen que he dado la vuelta al mundo entero, y eso es mayormente lo que he visto. Podría dibujarte esos pies.

      No es como arar, que es lo que vas a decir. El surco se queda hecho. Es más como llevar una vaca junto a una tapia: ella siempre va pensando en algo, y hay que sentírselo pensar y cargarse un poco antes que ella. La Esperanza se ha vuelto muy pesada y triste, con una barba de hierbas de una vara, y desde el cabo lleva el timón torcido a un lado, como padre después del aire que le dio. La conozco tanto que sé por la caña cuándo ha achicado la bomba y cuándo ha subido el que manda, porque se pasea a barlovento.

      Te copio aquí algunas guardias desde que dejamos la isla, para que veas mi letra y de qué está hecho un día de los nuestros. No se lo enseñes al cura, que se fijará en las faltas.

      {register}

      Lo mejor que tengo que contarte es la estrella. La cobramos algo antes de la isla, muy baja y turbia entre la calima, y desde entonces cada noche está un poco más alta. Se me había olvidado que la conocía. Con ella subieron el Carro y las Guardas, todos en su sitio, como si no hubiera pasado nada. Cuando me relevan voy y la mido con la mano y el brazo estirado, como hacíamos desde la era, donde quedaba a dos manos y tres dedos sobre el álamo del Moro. Anoche no le faltaba más que el meñique.

      Por fin hemos puesto la proa al este y llevamos el viento detrás, frío y mojado y sin olor a nada, y es el viento más hermoso que he conocido. La gente ha empezado a hacer cosas raras. Uno se ha lavado. Otro que no hablaba desde noviembre preguntó qué día es la feria de Lepe. Todos miramos el agua sin parar, buscando una paja o un corcho o cualquier cosa que se le haya podido caer a una persona, y el jueves pasó una tela de cebolla, y el que manda la hizo pescar y la estuvo mirando mucho rato hasta que uno confesó que era nuestra.

      Tengo miedo de algunas cosas, y las pongo aquí para no tener que decirlas. Tengo miedo de que madre haya muerto y me lo estés guardando. Tengo miedo de que Catalina se haya casado, y también de que no, porque no soy lo que ella apalabró. No creo que pueda dormir en una cosa que se esté quieta. Y tengo la aprensión, ya sé que necia, de que cuando suelte esta caña por última vez la nao entera se deshará sin ruido, y de que solo nosotros siete, pasándonosla de mano en mano, la hemos tenido cerrada.

      Traigo un regalo para tu mayor, que no me conocerá. Es la clavija con que yo marcaba las medias horas en la tablilla, un pedacito de diente de ballena, y ha venido pasando de agujero en agujero desde el otro lado de la tierra. No parece nada. Si ella prefiere una cinta, dímelo aparte, y compraré una cinta y diré que viene de las Indias.

      El piloto dice que diez días, o doce, y no ha errado mucho desde que dejó de querer animarnos. Iré por el camino del río y pararé en la fuente a adecentarme. Si ves desde la haza de arriba a un viejo con un talego, que anda como si el suelo fuera a levantársele, no le eches el perro. Ya canta el paje la ampolleta y me toca otra vez. Este cuarta al nordeste, y nada para el norte. Tu hermano Lucas.
- role: routine
  kind: {en: receipt, es: recibo}
  date: 1534-06-05
  days: 45
  register: instruments
  title: {en: "Receipt of the keeper of instruments at San Telmo", es: "Recibo del guarda de los instrumentos de San Telmo"}
  summary:
    en: The state in which the pilots' gear was handed back to the Crown, and its cleaning by former seamen.
    es: El estado en que se devolvieron a la Corona los útiles de pilotaje y su limpieza por antiguos marineros.
  text:
    en: |
      I, the keeper of the King's instruments in this port, acknowledge that I have received from the officers of the two vessels lately arrived the remains of what I issued to five. I have the original list before me, in my own hand, with the words to be returned in good condition at the foot. I remember being particular about that. The things were brought up from the quay in one handcart, and there was room in it for the carter's dinner.

      My first intention was to charge for every article missing or defaced, as the ordinance requires, and I had ruled a page for the purpose. I began with a compass box from which the lid was gone, and asked the seaman who brought it what had become of the lid. He said that they had boiled the leather hinges and that afterwards there seemed no point in it. I asked about a quadrant, and he told me the depth of water in which it lay and who was with it. After the third such answer I put the ruled page aside, and I have since used it for something else.

      I have never seen gear so worn, or so cared for. The ring of the large astrolabe is rubbed as thin as a wedding ring by one man's thumb. There is a sandglass whose two halves come from different glasses, joined with a bird's quill and pitch, and filled with ground eggshell, and I have tried it against my standard and it is out by less than a Paternoster. There is a compass card redrawn on the back of a playing card, with the knave of cups showing through at south-west. It came round the cape, they say, and they would be glad to have it if it is to be thrown away.

      The treasurer allows a small daily wage for putting returned stores in order, and I have given the work to men from the voyage, who were sitting on my steps in any case. They know the things better than my own boys do. What they did is set out here in support of the account.

      {register}

      I must record that they are not easy workmen. They will not throw away the smallest end of thread or wax, and I find little hoards of these behind the shutters. One of them cannot see a glass run out without turning it, and as I have some ninety on the shelves he was getting no rest until I laid them all on their sides. Another asked leave to sleep in the storeroom, next to the binnacle from the flagship, with its lamp lit. It is against the rules on account of fire. I stay late myself on those nights, having things to do.

      For the guidance of those who fit out the next fleet, I note what lasted and what did not. Brass lasted. Boxwood lasted, and pearwood did not. The expensive gilt astrolabe with the signs of the zodiac, which was given by a great person, was never used except once to crack a nut, being so pierced and fretted that the wind spun it. They want heavier ones, with less on them. They want three times as many glasses, and needles by the dozen, and a second lodestone, so that the pilot may sometimes take off the first and wash.

      The charts and books are not included in this receipt, having been taken away by the cosmographers on the first day, with soldiers. I saw the chief one for a moment as it was being unrolled. I had sold the skin myself, and knew it by a flaw near the neck. It went out nearly blank, and now there is a thin brown line that goes off one edge and comes in at the other, made of very small pricks, one for each day. I have been thirty years in this business, and it had not struck me until then that the two edges are the same place.

      A woman came on Friday to ask whether anything had been handed in that belonged to the pilot of the Garza. Nothing had, but I found a pair of dividers which he borrowed before sailing and returned as too stiff, and I let her hold them.

      I therefore declare the pilots of that fleet, living and dead, quit of all they signed for, and I have written against the missing articles consumed in use, which the auditors may query if they wish. What is fit to serve again has been put on the shelves with the rest. What is not fit I ought to sell for old metal, and I shall do so when I have time. The playing card cannot be found, and I have not inquired.
    es: |
      Yo, el guarda de los instrumentos del rey en este puerto, conozco haber recibido de los oficiales de las dos naos recién llegadas los restos de lo que entregué a cinco. Tengo delante la lista primera, de mi propia letra, con las palabras a devolver en buen estado al pie. Recuerdo que insistí mucho en eso. Las cosas subieron del muelle en un solo carretón, y aún cabía la comida del carretero.

      Mi primera intención fue cobrar cada pieza perdida o maltratada, como manda la ordenanza, y tenía rayada una plana para ello. Empecé por una caja de aguja a la que faltaba la tapa, y pregunté al marinero que la traía qué había sido de la tapa. Dijo que habían cocido las bisagras de cuero y que después ya no le veían objeto. Pregunté por un cuadrante, y me dijo en cuántas brazas de agua estaba y quién estaba con él. A la tercera respuesta de estas aparté la plana rayada, y luego la he gastado en otra cosa.

      Nunca he visto útiles tan gastados ni tan bien cuidados. La anilla del astrolabio grande está delgada como sortija de boda por el roce del pulgar de un solo hombre. Hay una ampolleta cuyas dos mitades son de ampolletas distintas, unidas con un cañón de pluma y brea y llenas de cáscara de huevo molida, y la he probado con mi patrón y no yerra un padrenuestro. Hay una rosa dibujada de nuevo en el dorso de un naipe, con la sota de copas trasluciéndose por el sudoeste. Dicen que con ella doblaron el cabo, y que se holgarían de tenerla si ha de tirarse.

      El tesorero concede un corto jornal para poner en orden los pertrechos devueltos, y he dado la labor a hombres del viaje, que de todos modos estaban sentados en mis gradas. Conocen las cosas mejor que mis propios mozos. Lo que hicieron va aquí en descargo de la cuenta.

      {register}

      He de hacer constar que no son obreros fáciles. No tiran el menor cabo de hilo ni de cera, y voy hallando montoncitos detrás de los postigos. Uno no puede ver acabarse una ampolleta sin volverla y, como tengo unas noventa en los anaqueles, no descansaba hasta que las acosté todas. Otro pidió licencia para dormir en el almacén, junto a la bitácora de la capitana, con la lantía encendida. Está prohibido por razón del fuego. Esas noches me quedo yo hasta tarde, porque tengo cosas que hacer.

      Para gobierno de quienes apresten la próxima armada, anoto lo que duró y lo que no. El latón duró. El boj duró, y el peral no. El costoso astrolabio dorado con los signos del zodiaco, regalo de una gran persona, no sirvió más que una vez, para cascar una nuez, porque es tan calado que el viento lo hacía girar. Los quieren más pesados y con menos cosas. Quieren el triple de ampolletas, y agujas por docenas, y una segunda piedra imán, para que el piloto pueda alguna vez quitarse la primera y lavarse.

      Las cartas y los libros no entran en este recibo, por habérselos llevado los cosmógrafos el primer día, con soldados. Vi la principal un momento mientras la desenrollaban. Yo mismo había vendido la piel, y la conocí por una tacha junto al pescuezo. Salió casi en blanco, y ahora tiene una raya parda y delgada que se va por un borde y entra por el otro, hecha de picaduras muy menudas, una por día. Treinta años llevo en este oficio, y hasta entonces no había caído en que los dos bordes son el mismo sitio.

      El viernes vino una mujer a preguntar si se había entregado algo que fuese del piloto de la Garza. No había nada, pero encontré un compás que él pidió prestado antes de partir y devolvió por demasiado duro, y se lo dejé tener un rato.

      Doy, pues, a los pilotos de aquella armada, vivos y difuntos, por libres de cuanto firmaron, y he escrito junto a las piezas que faltan consumido en el servicio, a lo cual podrán poner reparo los contadores si gustan. Lo que puede volver a servir se ha colocado en los anaqueles con lo demás. Lo que no, debería venderlo por metal viejo, y lo haré cuando tenga tiempo. El naipe no aparece, y no he hecho averiguación.
