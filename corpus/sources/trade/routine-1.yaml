- role: routine
  kind: {en: daybook, es: libro diario}
  date: 1533-03-15
  days: 25
  register: barter
  title: {en: "Daybook of the counter on the beach", es: "Libro diario del mostrador de la playa"}
  summary:
    en: The factor's assistant notes each small exchange and describes the market women of the island.
    es: El ayudante del factor anota cada trueque menudo y describe a las vendedoras de la isla.
  text:
    en: |
      Kept by the factor's assistant at the counter, which is a hatch cover laid across two casks under the eaves of our house. We open when the conch is blown at the ruler's gate and close when the bats come out. The factor attends to the great lots and the great people, indoors; I have whoever comes with a basket. I was four years behind the counter at my master's in San Telmo and thought that I had seen everything that a customer can do, but I had been dealing with beginners.

      The selling here is all done by women. The men climb the trees and go to war, and are not thought to have the head for anything further. Sometimes one is sent down with the goods when his wife is lying in, and he stands before me in a sweat, repeating what she told him, and if I offer anything different he has to go back up the mountain and ask. I have made my only good bargains in this way, and each time the wife has appeared within the week, with the infant, and had it undone.

      A purchase goes as follows. She sits down a little way off, with her back to me, and chews. After a time I remark to the air that it is a pity there is nothing worth buying today. She tells a friend that she is only resting on her way to the other foreigners, of whom there are none. I then fall over her basket. From that point it is seldom more than an hour. A seaman stands by to hand out the goods and witness the delivery, and it is his name that I put against each entry.

      {register}

      There are fashions, and I cannot find out who sets them. For the first week nothing would do but blue beads, and I sent out to the vessels for all we had. On the Monday following a woman looked at them as if I had offered her a dead rat. It was then scissors, which are worn round the neck. At present there is a feeling for spoons. I have tried to start a demand for the playing boards, of which we have a great many, by sitting over one with an air of rapture, but they only ask whether I am in pain.

      The chief of them is a widow whom we call the Abbess, about four feet high, with black teeth and a hat like a cartwheel. She has never been seen to count anything and has never been wrong. She can tell by the sound of a bell which keg it came from, and refuses those from the one that got wet. When I gave her short measure of ribbon, by an honest mistake, she said nothing at all; but for two days not one seller came near me, and I sat and listened to the sea until I went and found her and made it up.

      I have about two hundred words of the language now, all of them to do with quantity or disappointment. I can say that a thing is damp, that it is half stalks, that my master will beat me and that I have an old mother. On Sunday I was presented to one of the ruler's uncles and wished to pay him a compliment, and the interpreter tells me that I said he was very small and I had seen better at half the price. The uncle replied with the usual answer, which is that I was taking the food from his children's mouths.

      Of thieving there is less than at home. A boy went off with a mirror in the first days, and was brought back by his grandmother, with the mirror, and a fowl for the use of it. On the other hand they consider it no shame to sell the same basket twice if I am fool enough to leave it within reach, and they will wet their cloves with a mouthful of water as they come along the path, so finely that it is a pleasure to see. I now keep everything an hour in the sun before I weigh it, and we are all the better friends.

      On Fridays there is no market before noon, and I use the time to oil the scissors and to get the ants out of the scales, where they have been weighing in the sellers' favour.

      The book agrees with the stock, except for one red cap. I gave it away. It was to the Abbess's granddaughter, who is about five and comes every day to stand at the end of the counter with her chin on it, and has never asked for anything. The Abbess saw, and was shocked, and took me aside and talked to me earnestly for some time; and I understood enough to know that she was telling me I should never get on in business. I have charged the cap to my wages.
    es: |
      Lo lleva el ayudante del factor en el mostrador, que es un cuartel de escotilla puesto sobre dos pipas bajo el alero de nuestra casa. Abrimos cuando tocan la caracola a la puerta del rey y cerramos cuando salen los murciélagos. El factor atiende dentro las partidas grandes y a la gente grande; a mí me toca quien venga con un cesto. Estuve cuatro años tras el mostrador de mi amo en San Telmo y creía haber visto cuanto puede hacer un parroquiano, pero había tratado con principiantes.

      Aquí la venta es toda cosa de mujeres. Los hombres trepan a los árboles y van a la guerra, y no se les cree con cabeza para más. A veces mandan a uno con el género cuando su mujer está de parto, y se me planta delante sudando y repitiendo lo que ella le dijo, y si le ofrezco otra cosa tiene que volver a subir el monte a preguntar. Así he hecho mis únicos buenos negocios, y todas las veces ha aparecido la mujer antes de una semana, con la criatura, y los ha deshecho.

      Una compra va como sigue. Ella se sienta algo apartada, de espaldas, y masca. Al rato comento al aire que es lástima que hoy no haya nada que valga la pena. Ella le dice a una amiga que solo está descansando, de camino a los otros extranjeros, que no los hay. Entonces tropiezo con su cesto. De ahí en adelante rara vez pasa de una hora. Un marinero asiste para alcanzar el género y ser testigo de la entrega, y suyo es el nombre que pongo en cada asiento.

      {register}

      Hay modas, y no logro averiguar quién las dicta. La primera semana no querían sino cuentas azules, y mandé a las naos por todas las que había. Al lunes siguiente una mujer las miró como si le ofreciese una rata muerta. Luego fueron las tijeras, que se llevan al cuello. Ahora hay afición a las cucharas. He procurado despertar demanda de los tableros de juego, de que tenemos muchísimos, sentándome ante uno con aire de arrobo, pero solo me preguntan si me duele algo.

      La principal es una viuda a quien llamamos la Abadesa, de unos cuatro pies de alto, con los dientes negros y un sombrero como una rueda de carro. Nunca se la ha visto contar nada y nunca se ha equivocado. Conoce por el son de un cascabel de qué barril salió, y rechaza los del que se mojó. Cuando le medí de menos una cinta, por yerro inocente, no dijo palabra; pero en dos días no se me acercó una sola vendedora, y estuve oyendo el mar hasta que fui a buscarla y se lo completé.

      Sé ya unas doscientas palabras de la lengua, todas de cantidad o de desengaño. Sé decir que una cosa está húmeda, que la mitad es palillo, que mi amo me pegará y que tengo una madre anciana. El domingo me presentaron a un tío del rey y quise hacerle un cumplido, y me dice el intérprete que le dije que era muy menudo y que los había visto mejores a mitad de precio. El tío contestó con la respuesta de rigor, que es que le estaba quitando el pan a sus hijos.

      Hurtos hay menos que en casa. Un chico se llevó un espejo los primeros días, y lo trajo de vuelta su abuela, con el espejo y una gallina por el uso. En cambio no tienen por vergüenza vender dos veces el mismo cesto si soy tan bobo que lo dejo a mano, y rocían el clavo con una buchada de agua según vienen por la senda, tan fino que da gusto verlo. Ahora lo tengo todo una hora al sol antes de pesarlo, y somos tanto más amigos.

      Los viernes no hay mercado hasta mediodía, y aprovecho para aceitar las tijeras y sacar las hormigas de la balanza, donde han estado pesando a favor de las vendedoras.

      El libro concuerda con las existencias, salvo un bonete colorado. Lo regalé. Fue a la nieta de la Abadesa, que tendrá cinco años y viene cada día a ponerse en la punta del mostrador con la barbilla encima, y nunca ha pedido nada. La Abadesa lo vio, se escandalizó, me llevó aparte y me habló muy seria un buen rato; y entendí lo bastante para saber que me decía que nunca llegaré a nada en los negocios. He cargado el bonete a mi sueldo.
- role: routine
  kind: {en: log, es: diario}
  date: 1533-05-22
  days: 18
  register: barter
  title: {en: "Log of the longboat sent round the coast villages", es: "Diario del batel enviado por las aldeas de la costa"}
  summary:
    en: A boatswain's mate buys spice from cove to cove on the far side of the island.
    es: Un guardián compra especias de cala en cala por la otra banda de la isla.
  text:
    en: |
      Account of the longboat, by the boatswain's mate, who had charge of her. The factor having heard that there were villages behind the mountain which never bring their crop to the harbour, because of a quarrel about a buffalo in the time of the present ruler's father, I was sent to go round by sea and buy on their beaches, with the ruler's leave and one of his clerks to see to the duty. I had eight oars, a chest of goods and a sail made from the awning. Fresh hands were sent over the ridge to us every few days, as the rowing is heavy.

      The windward side is quite another country. There is no reef, the sand is black and too hot to stand on, and the swell comes in from I do not know where and falls down all at once like a wall. At most places we could not land. We lay outside the breakers and beat on a basin, and after a time someone would come out through the surf on a plank, with a sample in his hair. When we had agreed, the goods went in and the spice came out in sealed bamboos, towed by children who seemed to think nothing of it.

      I am no merchant, and the factor had written the prices on the inside of the lid for me, with pictures. I kept to them as well as I could. Where I have given too much it was generally because the boat was about to be on the rocks, and where I have given too little it was because the seller was swept away before I had finished. I wrote up the dealings each night from knots in a line, putting the name of the man who did the handing over.

      {register}

      At the fourth village they would not show themselves at all. The clerk said that they had been raided for slaves from a boat much like ours. We put some knives on a flat stone and rowed off out of bowshot, and in the morning there was a heap of cloves beside them and the knives not touched. I thought it small and left both. By noon it had grown. We then took the heap, and when we looked back from the point the knives were gone. It was the pleasantest piece of business I ever did, and I have wondered why it is not the usual way.

      At the sixth they made us come ashore, carrying the boat up bodily with us in it, and we were kept two nights. They had never seen a beard and we were asked to go round the houses of the bedridden. The headman has a hat of ours, or of some Christian's, very old, which came up on the beach in his youth and is brought out at harvest. He asked if I knew whose it was. I said that I thought I knew the family, as it seemed to be what he wanted, and he sent them his respects.

      Off the north cape the mountain comes down into the sea and the water is warm as broth and smells of eggs. There we were laid on our beam ends by a gust from a gully, and lost the rudder, the cooking pot and the ruler's clerk. We got back the clerk. He had held the tally of the duty over his head the whole time he was sinking, so that it was the only thing we could see of him, and I would like it mentioned to his master, as I do not think that we have many in our own service who would.

      The people of that coast ask me to say that they would sell every year if a boat came, and that they want fish hooks of the middle size, and no more combs. They also ask me to say that it was their buffalo. I promised that I would lay this before our King. I know that it is not my place to make such promises, but they went through the whole case for me with shells, and it does appear to me that they are in the right and that it had only strayed.

      For the pilot's information, there is good water at the second village and the seventh, and a rock off the fifth that does not show at any state of the tide. We found it twice, once going in and once coming out.

      We came in by the east passage on the eighteenth day, with a hand's breadth of side above water and the men sitting on the cargo. Coming round the point we looked for the four vessels and there were three, and a black patch on the sand. We had been told of it by the reliefs, but it is different to see. I sailed in the Santa Olalla from San Telmo and had left a pair of boots in her. The boat needs a new rudder and two planks. All hands well, apart from boils.
    es: |
      Cuenta del batel, por el guardián, que lo llevó a su cargo. Habiendo oído el factor que detrás del monte hay aldeas que nunca traen su cosecha al puerto, por una riña sobre un búfalo en tiempos del padre del rey actual, me mandaron a dar la vuelta por mar y comprar en sus playas, con licencia del rey y un escribiente suyo para lo del derecho. Llevé ocho remos, un arca de género y una vela hecha del toldo. Cada pocos días nos enviaban gente de refresco por la sierra, porque la boga es dura.

      La banda de barlovento es otro país. No hay arrecife, la arena es negra y quema los pies, y la mar de fondo viene de no sé dónde y se desploma de golpe como una tapia. En los más de los sitios no pudimos varar. Nos quedábamos fuera de la rompiente golpeando una bacía, y al rato salía alguno por entre las olas en una tabla, con la muestra en el pelo. Hecho el ajuste, entraba el género y salía la especia en cañutos tapados, a remolque de unos niños a quienes aquello no parecía nada.

      No soy mercader, y el factor me había escrito los precios por dentro de la tapa, con dibujos. Me atuve a ellos lo mejor que pude. Donde di de más fue por lo común porque el batel se iba a las piedras, y donde di de menos, porque al vendedor se lo llevó la corriente antes de que yo acabase. Cada noche pasaba los tratos a limpio desde los nudos de un cordel, poniendo el nombre del que hizo la entrega.

      {register}

      En la cuarta aldea no quisieron dejarse ver. Dijo el escribiente que les habían robado gente para esclavos desde un barco muy parecido al nuestro. Pusimos unos cuchillos en una laja y nos apartamos a más de un tiro de arco, y por la mañana había al lado un montón de clavo y los cuchillos sin tocar. Me pareció poco y no toqué nada. A mediodía había crecido. Tomamos entonces el montón, y al mirar desde la punta ya no estaban los cuchillos. Es el negocio más gustoso que he hecho, y no sé por qué no es la manera corriente.

      En la sexta nos hicieron bajar, subiendo el batel a hombros con nosotros dentro, y nos tuvieron dos noches. Nunca habían visto una barba, y nos pidieron que pasásemos por las casas de los impedidos. El principal tiene un sombrero nuestro, o de algún cristiano, muy viejo, que salió a la playa en su mocedad y que sacan por la cosecha. Me preguntó si sabía de quién era. Dije que creía conocer a la familia, porque parecía ser lo que deseaba, y les mandó recuerdos.

      Frente al cabo del norte el monte se mete en el mar, y el agua está tibia como caldo y huele a huevos. Allí nos tumbó una racha que bajó por un barranco, y perdimos el timón, la olla y al escribiente del rey. Al escribiente lo recobramos. Mientras se hundía tuvo todo el tiempo en alto la tarja del derecho, que era lo único que veíamos de él, y quisiera que se le dijese a su señor, porque no creo que en nuestro servicio haya muchos que lo hicieran.

      La gente de aquella costa me encarga decir que vendería todos los años si fuese un barco, y que quiere anzuelos medianos y no más peines. Me encarga decir también que el búfalo era suyo. Prometí ponerlo en conocimiento de nuestro rey. Sé que no me toca hacer tales promesas, pero me explicaron el pleito entero con conchas, y a mí me parece que llevan razón y que el animal no había hecho más que extraviarse.

      Para noticia del piloto, hay buena aguada en la segunda aldea y en la séptima, y frente a la quinta una laja que no asoma con marea ninguna. Dimos con ella dos veces, una al entrar y otra al salir.

      Entramos por el paso de levante a los dieciocho días, con un palmo de costado fuera del agua y la gente sentada sobre la carga. Al doblar la punta buscamos las cuatro naos y había tres, y una mancha negra en la arena. Nos lo habían dicho los del relevo, pero verlo es distinto. Yo vine en la Santa Olalla desde San Telmo y tenía en ella unas botas. El batel necesita timón nuevo y dos tablas. Toda la gente buena, quitando los diviesos.
- role: routine
  kind: {en: daybook, es: libro diario}
  date: 1533-06-28
  days: 16
  register: barter
  title: {en: "Clearing of the shelves before weighing anchor", es: "Liquidación de los anaqueles antes de levar anclas"}
  summary:
    en: The storekeeper sells off the remaining wares and hands back the house on the beach.
    es: El almacenero despacha los géneros que quedan y entrega la casa de la playa.
  text:
    en: |
      The wind has gone round, and the commander has given out that we sail at the end of the month whether the shelves are empty or not. I have had charge of the store since February and am ordered to turn what I can of the remainder into anything that will go in a corner. The factor has shut his great book and says that he does not wish to be told. The board with the prices still hangs at the door, and for cloth we abide by it; but for the odds and ends I am to use my judgment, which nobody has asked me to do since I was married.

      It is curious what is left at the end of a shop. It is not always the worst things. There is some very good ribbon that happened to be put behind a post. There are articles that were taken up and put down so often in the first week that everybody has come to think there must be something wrong with them. And there are those of which we have only ever had one on show, to make it seem rare, and of which I now have to bring out the other eleven and look the customers in the face.

      The news that we are going has brought people from all over the island, many of whom have never troubled to come before and are indignant at the short notice. They bring what they had been keeping back for a better price, in the roof or under the grandmother. I have had every man who could be spared from the rigging to serve them, and we have been at it from dawn until we could not tell cloves from mouse dirt. These are the dealings of the last days.

      {register}

      Besides the above I have disposed of the fittings. The shelves went to a man who is building a boat, and the counter to the mosque, for a door. The empty kegs were much sought after, and the straw from the cases was taken away by a person who hopes to grow something from it. I was made an offer for my stool, my apron and the boy, and accepted the first two. The lead linings of the cloth chests were to have gone for net sinkers, but the carpenter came and stood in front of them with his arms out.

      Certain things nobody will have at any price, and they are to go home again. I have offered the woollen caps that have the moth in them as a free gift, and they were brought back next day by a deputation. The clock was returned by the palace some time ago, with thanks, the ruler saying that he had looked at it often and did not feel that it was doing him any good. I have packed these with a few bales of sound stuff that the factor is keeping to buy food on the way, should we dare to stop anywhere.

      We are owed a little, by growers who had goods in advance and whose trees were late. I have been round to them all. Most paid, and one who could not has given me a seedling in a coconut shell, and says that if I keep it from the salt it will clear the debt in about eight years. We for our part owed for thatch, firewood and a goat that ate some vermilion, and these are settled. I should not like it said here after we have gone that we slipped off without paying, as it is the only thing they will have to judge Christians by.

      The house is ours by the treaty for a long while yet, and the ruler has promised to keep it as it is until the next fleet. I have swept it, and stopped the hole where the lizard comes in, and then unstopped it, since he was there before us. The key is to be left with the old woman who sells by the stream. She asked me when she should expect us, and I said in three years, or perhaps four. She looked at me, and at the vessels, and said that she would air the place from time to time in any case.

      Under the floor, when we took it up, we found ninety-one beads, a spoon and the factor's seal, for the loss of which I was spoken to very severely in March. I have put it back on his table without a word.

      I had thought that I should be glad. I have had fever twice in this shed and have cursed it daily, and I have a wife and a dry bed at the other end of the world. But I have never before been a person of consequence, and I do not suppose that I shall again be known by name to a whole nation, even if it is not quite my name. The last customer was a man who had walked two days to see the mirror. We had none left, so I showed him the bottom of a basin, and made no charge.
    es: |
      Ha rolado el viento, y el comandante ha hecho saber que zarpamos a fin de mes, estén o no vacíos los anaqueles. Tengo el almacén a mi cargo desde febrero, y me mandan convertir lo que pueda del sobrante en cualquier cosa que quepa en un rincón. El factor ha cerrado su libro mayor y dice que no quiere enterarse. La tabla de los precios sigue colgada a la puerta, y para el paño la guardamos; pero en los retales y menudencias he de usar mi juicio, cosa que nadie me pedía desde que me casé.

      Es curioso lo que queda al final de una tienda. No siempre es lo peor. Hay una cinta muy buena que acertó a caer detrás de un poste. Hay artículos que la primera semana se cogieron y se soltaron tantas veces que todos han dado en pensar que algo malo tendrán. Y están aquellos de los que nunca tuvimos a la vista más que uno, para que pareciese raro, y de los que ahora tengo que sacar los otros once y mirar a la cara a los parroquianos.

      La nueva de que nos vamos ha traído gente de toda la isla, mucha que nunca se había molestado en venir y que se indigna de que se avise con tan poco tiempo. Traen lo que guardaban a la espera de mejor precio, en el techo o debajo de la abuela. He tenido despachando a cuantos hombres podían excusarse en la jarcia, y hemos estado desde el alba hasta no distinguir el clavo de las cagadas de ratón. Estos son los tratos de los últimos días.

      {register}

      Además de lo dicho he dado salida al mobiliario. Los anaqueles fueron para uno que se está haciendo un barco, y el mostrador para la mezquita, de puerta. Los barriles vacíos fueron muy solicitados, y la paja de las cajas se la llevó un sujeto que espera que le brote algo. Me hicieron oferta por el taburete, el mandil y el mozo, y acepté las dos primeras. Los forros de plomo de las arcas del paño iban a ir para plomadas de red, pero vino el carpintero y se puso delante con los brazos abiertos.

      Ciertas cosas no las quiere nadie a ningún precio, y se vuelven a casa. He ofrecido de regalo los bonetes apolillados, y al día siguiente los devolvió una diputación. El reloj lo devolvieron de palacio hace tiempo, con muchas gracias, diciendo el rey que lo había mirado a menudo y no sentía que le hiciese provecho. Los he embalado con unos fardos de género sano que el factor reserva para comprar comida por el camino, si nos atrevemos a parar en alguna parte.

      Algo nos deben unos cosecheros que tomaron género adelantado y cuyos árboles vinieron tardíos. Los he visitado a todos. Los más pagaron, y uno que no podía me ha dado un plantón en una cáscara de coco, y dice que si lo guardo de la sal saldará la deuda en unos ocho años. Nosotros debíamos palma de techar, leña y una cabra que comió bermellón, y está pagado. No quisiera que se dijese aquí que nos escurrimos sin pagar, pues es lo único que tendrán para juzgar a los cristianos.

      La casa es nuestra por el concierto para mucho tiempo aún, y el rey ha prometido tenerla como está hasta la próxima armada. La he barrido y he tapado el agujero por donde entra el lagarto, y luego lo he destapado, porque él estaba antes. La llave se queda con la vieja que vende junto al arroyo. Me preguntó para cuándo debía esperarnos, y dije que dentro de tres años, o quizá cuatro. Me miró, miró las naos y dijo que de todos modos ventilaría aquello de vez en cuando.

      Debajo del piso, al levantarlo, hallamos noventa y una cuentas, una cuchara y el sello del factor, por cuya pérdida me reprendieron muy ásperamente en marzo. Se lo he dejado en la mesa sin decir palabra.

      Creí que me alegraría. He pasado dos calenturas en este cobertizo y lo he maldecido a diario, y tengo mujer y cama seca al otro cabo del mundo. Pero nunca había sido persona de importancia, y no creo que vuelva a conocerme por mi nombre una nación entera, aunque no sea del todo mi nombre. El último parroquiano fue un hombre que había andado dos días para ver el espejo. No nos quedaba ninguno, así que le enseñé el fondo de una bacía, y no le cobré.
- role: routine
  kind: {en: tally, es: cuenta}
  date: 1533-06-08
  days: 30
  register: weighing
  title: {en: "Tally of the drying floor", es: "Cuenta del secadero"}
  summary:
    en: The overseer of the mats records the lots that he sunned and sifted, and his war with the rain.
    es: El encargado de las esteras apunta las partidas que soleó y cribó, y su guerra con la lluvia.
  text:
    en: |
      I was put over the drying floor because I was bred on a raisin farm and was heard to say so. It is a piece of beaten ground behind the warehouse, forty paces by thirty, laid with mats, and I have under me six men who are not yet fit for anything else and about twenty island children who have attached themselves to the work without being asked. Everything that is bought passes through my hands before it is sewn up. If it goes aboard damp it will heat, and if it heats we shall have come all this way for a hold full of dung.

      The art is soon told. Spread thin, a finger deep. Turn with a wooden rake, never iron, every time the shadow of the post moves a foot. A clove is done when it snaps across and does not bend, and when you press the stem with your nail a little oil should stand in the mark. A nutmeg is done when it rattles. Pepper is done when it hurts to walk on. Four days of good sun will do for any of them, and since I took the post we have not had four days of good sun, or two.

      It rains here as if someone had been waiting behind a door. The sky is clear, and a bird makes a particular noise, and you have about the length of an Our Father. I keep a child up a tree to watch the shoulder of the mountain, and when she screams we each take two corners of a mat and run. We have done it as many as nine times in a day. I have had my eye on the weather for so long that I have a crick, and the following weights were taken by whoever had a hand free.

      {register}

      After the sun comes the sieve. We take out stalks, leaves, dust and the blown heads, which have no virtue. We have also taken out at various times gravel, burnt rice, small black beetles, and slivers of wood so neatly carved and stained that it must have been more trouble than growing the real thing. I have kept some of those to show at home. The stalks are put aside in their own sacks, for the factor says that there are people in the north who will buy them, ground, and that it is not for us to judge.

      The work has its effects. The oil gets into the hands and takes off the skin, and then the feeling, so that I can pick a coal out of the fire but cannot do up a button. We all weep continually. None of us has had a louse since April, or a toothache, and men come from the vessels in the evening and ask to be allowed to lie on the heap. I can no longer smell cloves at all. What I can smell, very sharply and at a great distance, is anything else, and I knew that the cook had an onion before he did.

      I have had one lot spoil. It was brought in at dusk, and felt dry on top, and I was tired and had it stacked. Three days after I put my arm into the middle and it was as warm as a cow. When we opened it there was a white fur all through and steam came off. It was the year's crop of some family on the mountain, and had been paid for with cloth that men died bringing here, and I had it carried down below the tide mark at night. It is entered against me and I do not dispute it.

      The children are paid a bell a week among them, and I do not know how they divide it. They have taught me more than I have taught them, for instance to lay the mats on a slope, and to keep hens about for the beetles. They call me by a word that I took for a title, and have learnt means a kind of crab that runs sideways carrying something over its head. They do an imitation of me hearing the bird. I have seen it several times now and must admit that it is very like.

      Mace I dry apart, in the shade, on a rack that I let no one else touch. It goes on scarlet and comes off the colour of a fox, and a breath of wind will carry a week's wages into the sea.

      There remain on the floor today about thirty mats, which should be finished by the middle of the month if the mountain allows. I ask for two more sieves and some grease for the men's hands. I ask also that the gentlemen be told not to walk across the floor in their boots as a short way to the stream, and that if they must, they do not stop in the middle and say that it seems pleasant, restful sort of work. The bird has just made the noise. I will sign this later.
    es: |
      Me pusieron al frente del secadero porque me crié en un pasero y me oyeron decirlo. Es un pedazo de tierra apisonada detrás del almacén, de cuarenta pasos por treinta, cubierto de esteras, y tengo a mis órdenes a seis hombres que aún no valen para otra cosa y a unos veinte niños de la isla que se han agregado sin que nadie los llamase. Cuanto se compra pasa por mis manos antes de coserse. Si se embarca húmedo se calentará, y si se calienta habremos hecho todo este camino por una bodega de estiércol.

      El arte se dice pronto. Tender delgado, un dedo de grueso. Voltear con rastro de madera, nunca de hierro, cada vez que la sombra del poste corra un pie. El clavo está cuando se quiebra y no se dobla, y al apretarle el rabo con la uña ha de asomar un poco de aceite. La nuez está cuando suena. La pimienta está cuando duele pisarla. Con cuatro días de buen sol basta para cualquiera, y desde que tomé el cargo no hemos tenido cuatro días de buen sol, ni dos.

      Aquí llueve como si alguien hubiera estado esperando detrás de una puerta. El cielo está raso, un pájaro hace cierto ruido, y queda cosa de un padrenuestro. Tengo a una niña subida a un árbol mirando el hombro del monte, y cuando chilla cogemos cada uno dos picos de una estera y corremos. Lo hemos llegado a hacer nueve veces en un día. Llevo tanto con el ojo en las nubes que tengo tortícolis, y los pesos que siguen los tomó quien tenía una mano libre.

      {register}

      Después del sol viene la criba. Quitamos palillos, hojas, polvo y las cabezas abiertas, que no tienen virtud. Hemos quitado también en diversas ocasiones grava, arroz quemado, escarabajillos negros y astillas tan bien talladas y teñidas que debieron de dar más trabajo que criar el clavo de verdad. De esas he guardado algunas para enseñarlas en casa. El palillo se aparta en sacos propios, porque dice el factor que en el norte hay quien lo compra molido y que no somos quiénes para juzgar.

      El trabajo tiene sus efectos. El aceite se mete en las manos y se lleva la piel, y luego el tacto, de modo que puedo sacar un ascua de la lumbre pero no abrocharme un botón. Todos lloramos sin parar. Ninguno ha tenido un piojo desde abril, ni dolor de muelas, y por las tardes vienen hombres de las naos a pedir que les dejemos echarse en el montón. Yo el clavo ya no lo huelo. Lo que huelo, muy vivo y de muy lejos, es todo lo demás, y supe antes que el cocinero que tenía una cebolla.

      Se me ha perdido una partida. La trajeron al anochecer, por encima parecía seca, y yo estaba cansado y la mandé apilar. A los tres días metí el brazo hasta el medio y estaba caliente como una vaca. Al abrirla tenía por dentro un vello blanco y echaba vaho. Era la cosecha del año de alguna familia del monte, pagada con paño que costó vidas traer, y la hice llevar de noche más abajo de la raya de la marea. Está asentada en mi contra y no lo discuto.

      Los niños cobran entre todos un cascabel por semana, y no sé cómo lo reparten. Me han enseñado más que yo a ellos, por ejemplo a tender las esteras en cuesta y a tener gallinas cerca para los escarabajos. Me llaman con una palabra que tomé por un título, y he sabido que es una clase de cangrejo que corre de lado llevando algo sobre la cabeza. Hacen un remedo de mí cuando oigo el pájaro. Lo he visto ya varias veces y he de confesar que está muy propio.

      La macis la seco aparte, a la sombra, en un zarzo que no dejo tocar a nadie. Entra escarlata y sale del color de un zorro, y un soplo de aire se lleva al mar el sueldo de una semana.

      Quedan hoy en el suelo unas treinta esteras, que deberían estar para mediados de mes si el monte lo consiente. Pido dos cribas más y algo de sebo para las manos de la gente. Pido también que se diga a los hidalgos que no crucen el secadero con botas por atajar hacia el arroyo, y que, si han de hacerlo, no se paren en medio a decir que parece un trabajo agradable y descansado. El pájaro acaba de hacer el ruido. Firmaré luego.
- role: routine
  kind: {en: tally, es: cuenta}
  date: 1533-06-22
  days: 22
  register: weighing
  title: {en: "The boatswain's notes on stowing the spice", es: "Apuntes del contramaestre sobre la estiba de la especia"}
  summary:
    en: Lots checked at the landing place for the flagship's hold, and how the hold was lined and packed.
    es: Partidas comprobadas en el embarcadero para la bodega de la capitana, y cómo se forró y se atestó la bodega.
  text:
    en: |
      Notes of the boatswain of the Esperanza, for whoever has to take out what I have put in. If that is myself, well and good. If it is some stranger at San Telmo with a hook, I ask him to read this first and to begin at the after hatch, because the whole is built like an arch and there is one sack that holds up the rest. I have stowed wine, wool, salt and pilgrims, and never had a cargo that was so light for its room or that so many people came to give me advice about.

      We began by emptying her to the skin. The ballast was carried ashore and washed stone by stone, and what we found under it I will not write. The hold was scrubbed with vinegar, smoked for two days and limed. On the ballast we laid a floor of split bamboo, a foot clear of the highest that the water has ever come, and up the sides a lining of mats, so that nothing touches a plank or a bolt. I left a trunk down to the pump well, wide enough for a boy, and have been careful since that the boy should not grow.

      Pepper goes lowest, being heaviest and least hurt by damp. Then nutmeg; then cloves, up to the beams; and mace on top of all, in jars, like a lady. They must not lie against each other without a double mat between, or each will taste of the others and the buyers will say that it has been tampered with. I take nothing on trust from the warehouse, and have my own beam at the landing place, where every lot is looked at again before it is allowed near a boat. This is the tally for the month so far.

      {register}

      The sacks are trodden in by barefoot men, and driven home at the ends of each tier with a screw that the carpenter has made out of a piece of the burnt vessel. No one can stay below more than half a glass. The air is so strong that a candle burns with a green edge, and the men come up drunk, with their lips numb, and say affectionate things to the officers. The rats left on the second day. They went down the cable in a line, in daylight, and I did not like to see it, though I know the reason.

      I have had words with the factor. He would fill the space that I am keeping for water, and says that it will surely rain. I have had words with the steward, who would put his rice where it can be got at, which is on top of everything else. I have had words with the gunner, whose guns are now behind eleven tons of groceries and who asks what he is to do if we meet an enemy. I told him to invite them to dinner. The commander has upheld me as to the water and the rice, and told the gunner that we shall not be meeting anyone.

      She now draws a foot and a half more than she did leaving home, and is by the stern, as she likes to be. I have tried her by running the whole company from side to side, and she comes back slowly, but she comes back. There is a seam under the larboard chains that has been above water since she was built and is now below it, and I have had it caulked twice and think about it at night. If it ever comes to lightening her, the sacks with a red thread are the poorest and I have put them nearest the hatch.

      Orders for the passage. No fire or naked light below, on any excuse. Hatches off every dry day from mid morning until the sun is over the yard, and a wind sail rigged. Once a week an iron rod is to be pushed into the heart of each tier and left for a Creed, and then laid against the cheek; if it is warm, call me, whatever the hour. No man is to sleep on the cargo, however cold it may get in the south. He would not wake, and it would affect the price.

      When the last tier was in I stayed below a moment by myself to look at it. It is as tight and fair as a wall, and there is not a place where you could put a knife. I do not suppose that anyone will notice, since good stowage is only seen when it is bad. I thought of the men who hauled on ropes with me to get that hold here empty, and I found that I was reckoning how many sacks it came to for each of them. It is about four. Then the fumes got into my eyes and I came up.
    es: |
      Apuntes del contramaestre de la Esperanza, para quien haya de sacar lo que yo he metido. Si soy yo, bien está. Si es algún desconocido de San Telmo con un garfio, le ruego que lea esto antes y que empiece por la escotilla de popa, porque todo va armado como un arco y hay un saco que sostiene a los demás. He estibado vino, lana, sal y peregrinos, y nunca tuve carga que pesase tan poco para lo que abulta ni sobre la que viniese tanta gente a darme consejos.

      Empezamos por vaciarla hasta el forro. El lastre se llevó a tierra y se lavó piedra por piedra, y lo que hallamos debajo no lo escribiré. La bodega se fregó con vinagre, se ahumó dos días y se encaló. Sobre el lastre tendimos un piso de bambú rajado, un pie más alto de donde jamás llegó el agua, y por los costados un aforro de esteras, para que nada toque tabla ni perno. Dejé un tubo hasta la caja de la bomba, del ancho de un muchacho, y desde entonces cuido de que el muchacho no crezca.

      La pimienta va abajo, por ser la más pesada y la que menos sufre con la humedad. Luego la nuez; luego el clavo, hasta los baos; y encima de todo la macis, en orzas, como una señora. No han de tocarse sin doble estera por medio, o cada una sabrá a las otras y dirán los compradores que hay trampa. Del almacén no tomo nada a ojos cerrados, y tengo mi propia romana en el embarcadero, donde cada partida se vuelve a mirar antes de arrimarla a un batel. Esta es la cuenta de lo que va de mes.

      {register}

      Los sacos los pisan hombres descalzos, y al cabo de cada andana se aprietan con un husillo que el carpintero ha sacado de un madero de la nao quemada. Nadie aguanta abajo más de media ampolleta. El aire es tan recio que la vela arde con un ribete verde, y los hombres suben borrachos, con los labios dormidos, y dicen ternezas a los oficiales. Las ratas se fueron al segundo día. Bajaron por el cable en fila, con sol, y no me gustó verlo, aunque sé el motivo.

      He tenido palabras con el factor. Querría llenar el hueco que guardo para el agua, y dice que de seguro lloverá. He tenido palabras con el despensero, que querría su arroz donde pueda alcanzarse, o sea encima de todo. He tenido palabras con el lombardero, cuyas piezas han quedado detrás de once toneladas de especiería y que pregunta qué hará si topamos con enemigos. Le dije que los convide a comer. El comandante me ha dado la razón en lo del agua y el arroz, y al lombardero le ha dicho que no vamos a topar con nadie.

      Cala ahora pie y medio más que al salir de casa, y va apopada, como a ella le gusta. La he probado haciendo correr a toda la gente de banda a banda, y se adriza despacio, pero se adriza. Hay una costura bajo la mesa de babor que ha ido fuera del agua desde que la hicieron y ahora va dentro, y la he mandado calafatear dos veces y pienso en ella de noche. Si alguna vez hay que alijar, los sacos del hilo rojo son los peores y los he puesto junto a la escotilla.

      Órdenes para la travesía. Ni fuego ni luz descubierta abajo, con ningún pretexto. Escotillas abiertas todos los días secos desde media mañana hasta que el sol pase de la verga, y una manguera de lona armada. Cada semana se hincará una barra de hierro en el corazón de cada andana, se dejará un credo y se arrimará a la mejilla; si está tibia, llámenme, sea la hora que sea. Nadie dormirá sobre la carga, por mucho frío que haga en el sur. No despertaría, y eso perjudicaría el precio.

      Metida la última andana, me quedé un momento abajo, solo, a mirarla. Está prieta y pareja como un muro, y no hay por dónde entrar un cuchillo. No creo que nadie lo note, porque la estiba solo se ve cuando es mala. Pensé en los hombres que halaron conmigo para traer hasta aquí esa bodega vacía, y me encontré echando la cuenta de a cuántos sacos sale cada uno. Son unos cuatro. Luego se me metió el tufo en los ojos y subí.
- role: routine
  kind: {en: register, es: registro}
  date: 1533-04-10
  days: 50
  register: ventures
  title: {en: "The notary's register of the seamen's own bargains", es: "Registro del escribano de los tratos particulares de los marineros"}
  summary:
    en: Illescas records what each man exchanged on his own account, under the allowance of chest room.
    es: Illescas asienta lo que cada hombre trocó por su cuenta, según el hueco de caja que se le permite.
  text:
    en: |
      By the articles under which they enlisted, every man of the fleet has the right to bring home a certain weight of spice on his own account, free of freight, according to his rank, from the captains down to the pages. For a year and a half this was the chief subject of conversation on board, and I have known men in the worst of the hunger to lie side by side disputing what they would do with the money. It had not occurred to any of them, or to those who drew the articles, that when they arrived they would need something to buy it with.

      The commander at first forbade all private dealing until the King's cargo should be complete. He might as well have forbidden the tide. Within a week there was not a man who did not rustle when he walked. It was therefore thought better to allow what could not be prevented, on condition that each bargain be declared to me, that nothing be sold which belongs to the vessels, and that no one outbid the factor. I sit for the purpose every evening on the root of a large tree, and they come with their hands behind their backs.

      I ask three questions: what did you give, what did you get, and where have you put it. To the first they answer readily, and to the second with about two thirds of the truth. The third is necessary so that the goods may be found for the heirs, but I have had to stop giving that as the reason, as it cast a damp on the proceedings. What follows is a true copy of the declarations since the latter part of February.

      {register}

      It will be seen that they are selling their clothes. I have pointed out that the way home lies round a cape where it is said to be as cold as in the strait, and that a man cannot wrap himself in pepper. They listen respectfully, in the heat, with the sweat running off their elbows, and cannot make themselves believe that they were ever cold or will be again. There are now several who have nothing left but a cloth round the middle and a considerable fortune. The islanders, meanwhile, go about in doublets, and look very ill in them.

      Some questions of law have arisen. It has been asked whether a man may sell his right of stowage to another; I have held that he may. It has been asked whether he may sell it to three others; I have held that he may not. It has been asked whether a parrot counts as part of the weight, seeing that it is not always resting on anything. I have reserved this point. Two men who bought a sack between them and have since fallen out have been ordered to divide it clove by clove, in my presence, and were reconciled in the second hour.

      The allowance of those who have died passes to their families, but there is no one to buy for them. I mentioned this one evening, without meaning anything by it. Since then it has become the custom for each man, when he has declared, to take a handful out of his bag and drop it in a cask that stands beside my root, and some who lied to me about the weight have put in two. I have opened an account for the cask. It is the only one in my books in which nobody has tried to have the figure altered.

      I have refused to register the following: a sounding lead, a pump bolt, the tongue of the flagship's bell, and a paper purporting to convey to a native of this island the cathedral of the seller's home town. The first three have been recovered. As to the fourth, the purchaser declines to give it up, saying that he understands it to be a very fine building and that he has no intention of disturbing the tenants. The seller has had a dozen lashes and keeps the nutmeg, there being no one with standing to complain.

      Those who are too sick to come to the tree may declare through a messmate, and I go round afterwards to ask whether it is the same bargain that they remember having ordered.

      Each man has had from me a ticket with his weight and mark, to be shown to the King's officers on the quay, so that his little store may not be swept in with the rest. I have told them that it is as good as a deed. I hope that it is; I know the King's officers. For myself, I have declared eleven pounds of cloves, got for my second-best inkhorn and a pair of sleeves, and as there was no other notary within some thousands of leagues I have had to take my own word for it, which I did with the usual reservations.
    es: |
      Por los capítulos con que se alistaron, todo hombre de la armada tiene derecho a llevar a casa cierto peso de especia por su cuenta, libre de flete, según su plaza, desde los capitanes hasta los pajes. Durante año y medio fue esta la principal conversación a bordo, y he visto a hombres, en lo peor del hambre, disputar tendidos codo con codo sobre lo que harían con el dinero. A ninguno se le había ocurrido, ni a quienes redactaron los capítulos, que al llegar necesitarían algo con que comprarla.

      El comandante prohibió al principio todo trato particular hasta completar la carga del rey. Lo mismo habría sido prohibir la marea. A la semana no había hombre que no crujiese al andar. Pareció mejor, pues, permitir lo que no podía estorbarse, a condición de que cada trato se me declare, de que no se venda nada de las naos y de que nadie puje sobre el factor. Me siento para ello cada tarde en la raíz de un árbol grande, y vienen con las manos a la espalda.

      Hago tres preguntas: qué diste, qué te dieron y dónde lo has puesto. A la primera contestan de buena gana, y a la segunda con unos dos tercios de la verdad. La tercera es necesaria para que pueda hallarse el género para los herederos, pero he tenido que dejar de dar esa razón, porque enfriaba el acto. Lo que sigue es traslado fiel de las declaraciones desde fines de febrero.

      {register}

      Se verá que están vendiendo la ropa. Les he hecho notar que el camino de casa pasa por un cabo donde dicen que hace tanto frío como en el estrecho, y que nadie puede arroparse con pimienta. Escuchan con respeto, en este calor, con el sudor goteándoles de los codos, y no consiguen creer que hayan tenido frío alguna vez ni que vuelvan a tenerlo. Hay ya varios a quienes no queda más que un paño a la cintura y una fortuna considerable. Los isleños, mientras, andan de jubón, y les sienta muy mal.

      Han surgido algunas cuestiones de derecho. Se ha preguntado si puede un hombre vender a otro su hueco; he resuelto que sí. Se ha preguntado si puede vendérselo a otros tres; he resuelto que no. Se ha preguntado si un loro cuenta en el peso, visto que no siempre está posado en algo. Este punto lo he reservado. A dos que compraron un saco a medias y luego riñeron se les mandó partirlo clavo por clavo, en mi presencia, y se reconciliaron a la segunda hora.

      El hueco de los que han muerto pasa a sus familias, pero no hay quien compre por ellos. Lo comenté una tarde, sin intención ninguna. Desde entonces se ha hecho costumbre que cada cual, después de declarar, saque un puñado de su talega y lo eche en un barril que está junto a mi raíz, y algunos que me mintieron en el peso han echado dos. Le he abierto cuenta al barril. Es la única de mis libros en que nadie ha pretendido que se enmiende la cifra.

      Me he negado a registrar lo siguiente: un escandallo, un perno de bomba, el badajo de la campana de la capitana y un papel por el que se traspasa a un natural de esta isla la catedral de la ciudad del vendedor. Los tres primeros se han recobrado. En cuanto al cuarto, el comprador rehúsa devolverlo, y dice que tiene entendido que es muy buen edificio y que no piensa molestar a los inquilinos. El vendedor ha llevado una docena de azotes y conserva la nuez, por no haber parte legítima que reclame.

      Los que están demasiado enfermos para venir al árbol pueden declarar por medio de un camarada, y yo paso después a preguntarles si es el mismo trato que recuerdan haber encargado.

      A cada hombre he dado una cédula con su peso y su marca, para que la enseñe en el muelle a los oficiales del rey y no le barran su pobreza con lo demás. Les he dicho que vale tanto como una escritura. Ojalá; conozco a los oficiales del rey. Por mi parte he declarado once libras de clavo, habidas por mi segundo tintero y un par de mangas, y como no había otro escribano en algunos miles de leguas he tenido que fiarme de mi palabra, lo que hice con las reservas de costumbre.
