- role: routine
  kind: {en: storehouse book, es: libro de almacén}
  date: 1531-05-31
  days: 58
  register: purchases
  title: {en: "Door book of the riverside storehouse", es: "Libro de puerta del almacén del río"}
  summary:
    en: The keeper's spring receipts, with complaints about the roof, the cats and the porters.
    es: Entradas de primavera anotadas por el guarda, con quejas del tejado, los gatos y los cargadores.
  text:
    en: |
      This is the book of Melchor Ruano, keeper of the storehouse that the Crown has hired from the nuns of Santa Clara, on the river side of the old tannery. I was put here because I have one leg and cannot be tempted to run off with anything. My duty is to sit in the doorway from the first bell to the last, to write down what comes in, and to let nothing go out. The second part has so far been the harder. I am to show the book every two months to the treasurer's clerk, who has asked me to confine myself to the entries, and I shall come to them directly.

      The building has three bays and a loft. In the first bay, which is the driest, I put whatever is made of flour. In the second go the oil, the honey and everything else in earthenware, on a bed of sand, so that when a jar weeps I can see the stain. The third has a floor that is never quite dry at spring tides, and there I keep the salt fish, which has no reputation to lose. The loft is for things on strings. A stranger who goes up there without a light comes down believing that he has been handled by the dead.

      Here are the goods received in April and May from private sellers, each with the price that the steward's note allowed. I do not pay anybody and have never seen the money. I give the seller half of a notched stick, and he takes it up the hill and is told to come back on Thursday. Where a name occurs twice it is either the same man or his cousin.

      {register}

      I must again report the roof. The nuns say that it was sound when they let it and that the rain is an act of God, with whom they are on better terms than I am. There are five places where it comes through, and I have chalked a ring on the floor under each and stack around them, so that the stores now stand in the shape of a cloister. A tiler came in Holy Week, went up, ate his dinner, came down and said that it was a big job. Since then I have heard only that he has been taken on at the shipyard at double wages.

      I must also report the cats. I was allowed four, and a small sum for their milk, on the understanding that they would find the rest for themselves. They have found the tunny. I have seen the largest of them lie on a sack and watch a rat go by with the air of a customs officer who has been spoken to beforehand. I have now borrowed a rough little bitch from a bargeman, who killed nineteen on her first night and laid them in a row by my stool, and I ask that the milk money be transferred to her name.

      Concerning the porters, I do not say that they steal. I say that they come in thin and go out stout, and that a man does not commonly wear his hose tied at the ankle in warm weather. One of them has a hollow cane with which he leans thoughtfully upon the wine. I have taken to making them whistle while they carry the raisins, a thing I learned from a confectioner, and the parish has remarked how cheerful the King's service must be. For the figs I have found no remedy, since a fig can be whistled round.

      Then there are the visitors. It has become the custom for families to walk out this way after mass and ask to see what is going to the end of the world, and I have had a grandmother lifted up to touch a cheese. Wives of the men who have signed come too, and these do not want to be amused. They ask which stack is for which vessel, and look at it a long time, and one of them tried to push a little bag of her own baking in among the sacks, with his name sewn on it. It is against my orders to receive anything without a note. It is in the first bay, fourth from the wall, and I have not entered it.

      The steward comes at all hours, sometimes in the night, and walks up and down with his nose lifted. Last week he stopped before a stack that looked like any other, had it pulled down, and found at the very bottom one sack that had begun to heat. I have a respect for him, though he has never asked after my leg. He tells me that by July the place will be full to the rafters and by the middle of August as bare as a barn, and that I may then have the sweepings. I have spoken to a man who keeps hens.
    es: |
      Este es el libro de Melchor Ruano, guarda del almacén que la Corona tiene alquilado a las monjas de Santa Clara, a la parte del río de la tenería vieja. Me pusieron aquí porque tengo una sola pierna y no puede tentarme el salir corriendo con nada. Mi oficio es estar sentado a la puerta desde la primera campana hasta la última, escribir lo que entra y no dejar que salga cosa alguna. Lo segundo va siendo lo más difícil. He de enseñar el libro cada dos meses al escribiente del tesorero, que me tiene pedido que me ciña a las partidas, y a ellas voy enseguida.

      La casa tiene tres crujías y un sobrado. En la primera, que es la más seca, pongo todo lo que se hace de harina. En la segunda van el aceite, la miel y lo demás que viene en barro, sobre un lecho de arena, para ver la mancha cuando llora una botija. La tercera tiene un suelo que nunca acaba de secarse con las mareas vivas, y allí guardo el pescado salado, que no tiene fama que perder. El sobrado es para lo que va en ristras. El forastero que sube sin luz baja creyendo que lo han manoseado los difuntos.

      Estos son los géneros recibidos de particulares en abril y mayo, cada uno con el precio que consentía la cédula del despensero. Yo no pago a nadie ni he visto nunca el dinero. Doy al vendedor la mitad de una tarja, y él la sube a lo alto de la villa, donde le dicen que vuelva el jueves. Cuando un nombre sale dos veces, o es el mismo o es su primo.

      {register}

      Tengo que dar parte otra vez del tejado. Dicen las monjas que estaba sano cuando lo alquilaron y que la lluvia es cosa de Dios, con quien ellas se llevan mejor que yo. Cala por cinco sitios, y debajo de cada uno he pintado con yeso un redondel y apilo alrededor, de suerte que los bastimentos tienen ya forma de claustro. Por Semana Santa vino un tejero, subió, almorzó, bajó y dijo que era obra larga. Desde entonces solo he sabido que lo han tomado en el astillero con jornal doblado.

      Tengo que dar parte también de los gatos. Se me concedieron cuatro, y una pequeña suma para leche, en la inteligencia de que lo demás se lo buscarían ellos. Han encontrado el atún. He visto al mayor, echado en un costal, mirar pasar una rata con el aire de un aduanero a quien ya se ha hablado. Ahora me ha prestado un barquero una perrilla de pelo áspero, que la primera noche mató diecinueve y las puso en hilera junto a mi banqueta, y pido que el dinero de la leche se pase a su nombre.

      De los cargadores no digo que hurten. Digo que entran flacos y salen gruesos, y que no es lo común llevar las calzas atadas al tobillo con este calor. Uno tiene una caña hueca con la que se apoya pensativo en el vino. He dado en hacerles silbar mientras acarrean las pasas, cosa que aprendí de un confitero, y en la parroquia se comenta lo alegre que debe de ser el servicio del Rey. Para los higos no he hallado remedio, porque con un higo en la boca todavía se silba.

      Luego están las visitas. Se ha hecho costumbre que las familias se lleguen hasta aquí después de misa y pidan ver lo que se va al fin del mundo, y a una abuela la alzaron en brazos para que tocase un queso. Vienen también las mujeres de los que han firmado, y esas no buscan entretenerse. Preguntan qué pila es de qué nao, y la miran mucho rato, y una quiso meter entre los costales una taleguilla de rosquillas de su mano, con el nombre de él bordado. Tengo prohibido recibir nada sin cédula. Está en la primera crujía, la cuarta desde la pared, y no la he asentado.

      El despensero viene a cualquier hora, a veces de noche, y se pasea con la nariz levantada. La semana pasada se paró ante una pila igual que todas, la mandó deshacer y halló en lo más hondo un costal que empezaba a calentarse. Le tengo respeto, aunque nunca me ha preguntado por la pierna. Me dice que en julio estará esto lleno hasta las vigas y a mediados de agosto raso como una era, y que entonces podré quedarme con las barreduras. Ya he hablado con uno que cría gallinas.

- role: routine
  kind: {en: clerk's note, es: nota de escribiente}
  date: 1531-06-30
  days: 45
  register: purchases
  title: {en: "A clerk's check of the grocers' bills", es: "Repaso de las cuentas de los tenderos por un escribiente"}
  summary:
    en: A junior clerk compares the shopkeepers' bills with the market for his mistress.
    es: Un escribiente novel coteja para su señora las cuentas de los tenderos con la plaza.
  text:
    en: |
      To my lady Leonor de Arrieta, from Julián Cifuentes, the least of her clerks. You told me on the stairs that since part of the money being spent on beans was yours, you would like someone to go and look at the beans, and that I would do, having a face that nobody would trouble to lie to carefully. I have accordingly spent six weeks in the market in my brother's old cloak, asking the price of things as though I were about to be married. I have been offered a great deal of advice and two sisters, and I now lay the result before you.

      My method was this. Each evening I had from the steward's boy a note of what the fleet had bought that day and of whom. Next morning I went to the same shop and asked for a small quantity of the same article, hesitated, and walked as far as the door. The price that was called after me in the street I took to be the true one. I then multiplied, allowing for the difference between the arroba of the oil sellers and that of everybody else, which no one had told me of and which cost me the whole of a Sunday.

      Below is the list as the fleet paid it. I have not put my own figures beside it, because you said that you wished to see whether you could smell out the bad ones unaided; they are on a separate sheet, folded small, in the drawer with the sealing wax. I believe that you will find most of them, but that you will be unjust to the mustard.

      {register}

      In general the King pays about a fifth more than a bridegroom. The shopkeepers do not regard this as cheating. They explained to me, not knowing whom I served, that the bridegroom pays on the nail and the King when he remembers, and that the difference is merely the rent of their patience. I thought that your ladyship, who lets out the same commodity, might feel the force of this. Where the excess is greater than a fifth there is commonly a godfather in the case, and I have marked those with a little cross.

      Some practices I had not met with in the counting house. Raisins are sold in the early morning, when they have lain all night beside a pail of water. Cheeses are tried with an iron that is always put into the same hole, which has been plugged with a better cheese. Honey is thinned with boiled must, and may be detected by letting a drop fall on the thumbnail, where the pure sort stands up. A very old woman who sells capers showed me all this for nothing, out of hatred for her neighbours, and I have since bought more capers than I can use.

      I ought to say that I found no fault in the steward, though I looked for it, knowing that it would please you to have been right. He takes no presents. A chandler sent a pair of capons to his house, and he had them weighed, entered in the book and put in the coop with the fleet's hens. But he is one man with one nose, and the large contracts are settled over his head, in rooms where a person in my brother's cloak cannot follow. If I were to be anxious about anything it would be about those, and not about the shops.

      I was discovered only once, by a seller of lentils, who asked how many guests I expected and, when I had answered without thinking, remarked that it was the first wedding he had heard of that was to last two years. He was not at all angry. He took me behind the shop, gave me a stool, and went through the whole street for me door by door, saying who waters, who sands and who keeps a thumb on the pan. When I asked what he did himself, he said that he gave honest weight, and had been ruined by it twice, and that your ladyship holds the mortgage. I promised that I would mention him, and I do.

      My expenses come to a little under three reals, chiefly in samples, which I have eaten, so that you may think it right to deduct them from my board. There is also a pair of soles. I should be glad to return to my desk, as the fishwives have begun to ask when the wedding is to be and I have had to give the young woman a name and a lingering illness. I kiss your ladyship's hands, having first washed my own, though I am afraid that the anchovy does not altogether come out.
    es: |
      A mi señora Leonor de Arrieta, de Julián Cifuentes, el último de sus escribientes. Me dijo vuestra merced en la escalera que, siendo suya parte del dinero que se gasta en habas, le gustaría que alguien fuese a ver las habas, y que yo serviría, por tener una cara a la que nadie se molesta en mentir con cuidado. He pasado, pues, seis semanas en la plaza con la capa vieja de mi hermano, preguntando precios como quien está para casarse. Me han ofrecido muchos consejos y dos hermanas, y ahora le presento el resultado.

      Mi método fue este. Cada tarde me daba el mozo del despensero nota de lo que la armada había comprado aquel día y a quién. A la mañana siguiente iba yo a la misma tienda, pedía un poco del mismo género, dudaba y me llegaba hasta la puerta. El precio que me gritaban ya en la calle lo tenía por el verdadero. Luego multiplicaba, salvando la diferencia entre la arroba de los aceiteros y la de todos los demás, de la que nadie me había avisado y que me costó un domingo entero.

      Abajo va la lista tal como la pagó la armada. No he puesto al lado mis números, porque dijo vuestra merced que quería probar si olía sola las partidas malas; están en pliego aparte, muy doblado, en el cajón del lacre. Creo que dará con casi todas, pero que será injusta con la mostaza.

      {register}

      En general el Rey paga como un quinto más que un novio. Los tenderos no lo tienen por engaño. Me explicaron, sin saber a quién sirvo, que el novio paga en el acto y el Rey cuando se acuerda, y que la diferencia no es sino el alquiler de su paciencia. Pensé que vuestra merced, que arrienda la misma mercancía, sentiría la fuerza del argumento. Donde el exceso pasa del quinto suele haber un compadre de por medio, y esos los he señalado con una crucecita.

      Hay usos que yo no había visto en el escritorio. Las pasas se venden muy de mañana, cuando han dormido junto a un cubo de agua. Los quesos se calan con un hierro que entra siempre por el mismo agujero, el cual está taponado con otro queso mejor. La miel se alarga con arrope, y se conoce dejando caer una gota en la uña del pulgar, donde la pura se queda en pie. Todo esto me lo enseñó de balde una viejísima que vende alcaparras, por odio a sus vecinas, y desde entonces llevo compradas más alcaparras de las que puedo gastar.

      Debo decir que no hallé falta en el despensero, aunque la busqué, sabiendo que a vuestra merced le agradaría haber acertado. No toma regalos. Un cerero le envió a casa un par de capones, y él los hizo pesar, asentar en el libro y meter en la jaula con las gallinas de la armada. Pero es un hombre solo con una sola nariz, y los asientos grandes se conciertan por encima de él, en salas adonde no puede seguirlos quien lleva la capa de mi hermano. Si de algo hubiera yo de inquietarme sería de eso, y no de las tiendas.

      Solo una vez me descubrieron, y fue un vendedor de lentejas, que me preguntó cuántos convidados esperaba y, como le contesté sin pensar, observó que era la primera boda de que tenía noticia que fuese a durar dos años. No se enojó nada. Me pasó a la trastienda, me dio un taburete y me repasó la calle entera puerta por puerta, diciendo quién agua, quién echa arena y quién deja el pulgar en el platillo. Cuando le pregunté qué hacía él, dijo que dar el peso cabal, que por ello se ha arruinado dos veces y que la hipoteca la tiene vuestra merced. Le prometí que lo nombraría, y lo nombro.

      Mis gastos no llegan a tres reales, casi todo en muestras, que me he comido, por lo que quizá tenga a bien descontármelas de la mesa. Hay también unas suelas. Me alegraría volver a mi pupitre, porque las pescaderas han empezado a preguntar cuándo es la boda y he tenido que dar a la novia un nombre y una dolencia larga. Beso las manos de vuestra merced, después de lavarme las mías, aunque me temo que la anchoa no sale del todo.

- role: routine
  kind: {en: tally, es: tarja}
  date: 1531-07-28
  days: 40
  register: purchases
  title: {en: "Lighterman's tally of goods ferried to the anchorage", es: "Cuenta del barquero por los géneros llevados al fondeadero"}
  summary:
    en: A lighterman claims his freight for carrying groceries and cooperage down the river.
    es: Un barquero reclama su flete por bajar comestibles y vasija por el río.
  text:
    en: |
      Bernabé Tirado, owner of the lighter called La Paciencia, says that he has been carrying for the fleet since the week before Saint John's, from the river stairs to the pool where the vessels lie, and has so far received on account one hat. He presents this tally to the gentlemen of the treasury and begs them to read it sitting down. He has had it drawn up by a public writer, at his own cost, because the last time that he came and explained the matter by word of mouth he was put out into the street.

      The agreement was that he should have one part in a hundred of the value of whatever he carried. He did not ask for this arrangement, which was thought of by a gentleman with a degree, and he pointed out at the time that firewood is cheap and fills the boat while sugar is dear and goes under the thwart. He was told that it would even out. He wishes it to be known that since that day the sugar has mostly gone down in the gentleman's nephew's skiff, and that he has come to know the firewood of this province log by log.

      In order that the hundredth may be reckoned, he gives each parcel with its seller and the price paid for it, as they were cried out to him from the top of the stairs. His wife kept the count with knots and beans, and has never been known to be wrong about money. The days are those on which the goods went over the side into one vessel or another.

      {register}

      He says further that the work is not what was described. It is half a league to the pool, and he can go down only on the ebb and come back only on the flood, which the moon arranges without consulting the treasury. Yet he is sent for at all hours, and on arriving is kept lying alongside while a boatswain and a clerk dispute whether the thing belongs in that vessel or the next. On the eve of Saint James he took the same load of vinegar to all five in turn, and brought it home, and slept on it, and next day the first one accepted it without a word.

      He claims also for damage. A coop burst in midstream, and in recovering the King's hens he lost a sweep and the good opinion of a boatload of nuns. A jar of oil was set down too hard by a soldier, since when nobody has been able to stand upright in the after part of the lighter, and his mate has a wrist in splints. And the dried dogfish has so entered into the timbers that he has lost the carriage of the bishop's linen, which was in his family for two generations.

      Against this it has been alleged that a cheese went aboard his boat and did not come off. He answers that it rolled. He answers besides that it was a small one, that it was not nearly so good as the price would suggest, and that he can bring four witnesses who will say the same. As for the wine that is said to have been lower at the pool than at the stairs, any waterman will tell the gentlemen that the river falls a good deal in that distance, and it is natural that the level in a cask should do likewise.

      He asks moreover to be paid for the passengers, of whom nothing was said. Hardly a load has gone down without someone sitting on it, a friar, or a gunner's mother, or a young gentleman who wished to see whether he would be sick. They put their feet on the onions and ask him whether it is always as rough as this. One was a cosmographer, who explained to him all the way to the pool why the tide does what it does, and was so positive that it would be making when they arrived that the petitioner, out of respect, said nothing, and they spent five hours together on the mud.

      He bears no grudge against the seamen, who have always thrown him a rope and sometimes an onion. He has looked down those hatches and seen how it is all packed in, like the seeds of a pomegranate, and has thought that they will have eaten their way to the bottom of it in some place where there is no lighter to bring them more; and he would not change with them for the whole hundred parts. But they are leaving in a fortnight or so, and he has noticed that when a fleet has gone, the people who owed for it are hard to find. He asks for justice, and failing that, for half.
    es: |
      Bernabé Tirado, dueño de la barcaza llamada La Paciencia, dice que acarrea para la armada desde la semana antes de San Juan, de las gradas del río a la poza donde están surtas las naos, y que hasta hoy ha recibido a cuenta un sombrero. Presenta esta relación a los señores de la tesorería y les suplica que la lean sentados. La ha hecho poner por un memorialista, a su costa, porque la última vez que vino a explicar el caso de palabra lo sacaron a la calle.

      El concierto fue que llevaría uno por ciento del valor de cuanto cargase. Él no pidió tal arreglo, que se le ocurrió a un señor licenciado, y ya advirtió entonces que la leña es barata y llena el barco, mientras que el azúcar es caro y cabe bajo la bancada. Le dijeron que lo uno iría por lo otro. Quiere que conste que desde aquel día el azúcar baja casi siempre en el esquife del sobrino del licenciado, y que él ha llegado a conocer la leña de esta provincia tronco por tronco.

      Para que pueda sacarse el centésimo, pone cada partida con su vendedor y el precio que se pagó, según se los voceaban desde lo alto de las gradas. Llevó la cuenta su mujer, con nudos y habichuelas, y no se sabe que se haya equivocado nunca en cosa de dinero. Los días son aquellos en que el género pasó por la borda de una nao o de otra.

      {register}

      Dice además que el trabajo no es el que le pintaron. Hay media legua hasta la poza, y solo puede bajar con la menguante y subir con la creciente, lo cual dispone la luna sin consultar a la tesorería. Con todo, lo llaman a cualquier hora, y al llegar lo tienen abarloado mientras un contramaestre y un escribiente disputan si aquello es de esa nao o de la siguiente. La víspera de Santiago llevó la misma carga de vinagre a las cinco, una tras otra, y se la trajo a casa, y durmió encima, y al otro día se la tomó la primera sin decir palabra.

      Reclama también daños. Se le reventó una jaula en mitad del río, y por recobrar las gallinas del Rey perdió un remo y la buena opinión de una barcada de monjas. Un soldado posó con demasiada fuerza una botija de aceite, y desde entonces no hay quien se tenga derecho en la popa de la barcaza, y su compañero trae una muñeca entablillada. Y el cazón seco se ha metido de tal modo en las maderas que le han quitado el porte de la ropa blanca del obispo, que estaba en su familia desde hacía dos generaciones.

      Contra esto se ha alegado que un queso entró en su barco y no salió. Responde que rodó. Responde asimismo que era pequeño, que no era ni con mucho tan bueno como daba a entender el precio, y que puede traer cuatro testigos que dirán lo mismo. En cuanto al vino que dicen que estaba más bajo en la poza que en las gradas, cualquier barquero dirá a los señores que el río baja bastante en ese trecho, y que es natural que al nivel de un tonel le pase otro tanto.

      Pide además que se le paguen los pasajeros, de los que nada se habló. Apenas ha bajado carga sin alguien sentado encima, un fraile, o la madre de un lombardero, o un caballerete que quería ver si se mareaba. Ponen los pies en las cebollas y le preguntan si siempre está el río tan bravo. Uno era cosmógrafo, y le fue explicando hasta la poza por qué hace la marea lo que hace, y estaba tan seguro de que la hallarían creciendo que el suplicante, por respeto, se calló, y pasaron cinco horas juntos en el fango.

      No guarda rencor a los marineros, que siempre le han echado un cabo y a veces una cebolla. Se ha asomado a esas escotillas y ha visto cómo va todo apretado, como los granos de una granada, y ha pensado que llegarán comiendo hasta el fondo en algún paraje donde no habrá barcaza que les lleve más; y no se cambiaría con ellos ni por las cien partes enteras. Pero se van dentro de unos quince días, y tiene observado que, ida una armada, cuesta mucho encontrar a los que la debían. Pide justicia, y si no la hubiere, la mitad.

- role: routine
  kind: {en: watering book, es: libro de aguada}
  date: 1531-09-11
  days: 10
  register: foraging
  title: {en: "Watering and wooding at Isla Bermeja", es: "Aguada y leña en Isla Bermeja"}
  summary:
    en: The cooper's account of the shore parties at the first landfall, and of how a cask should be filled.
    es: Cuenta del tonelero sobre las cuadrillas de la primera escala y el modo de llenar una bota.
  text:
    en: |
      Kept by Ginés de Albornoz, cooper of the flagship, who was put ashore on the first morning with his adze and his driver and told not to come off until everything that could hold water was holding it. The island is red, as its name promises, and the dust gets into the bread and the creases of the neck, so that by evening we all look as though we had been flayed. There is one stream worth the name. It comes down a ravine behind the landing place, and the goats have been standing in it since the Creation.

      My first care was to go up above the goats. A quarter of a league inland the water runs over bare rock, and there we made a spout from a split plank and a trough from an old sail. The men complained of the distance, and asked what was wrong with the pool by the beach, which looked clear enough. I filled a flask from each and stood them in the sun, and on the third day passed them round to be smelled. Since then they have complained only of the distance, without the question.

      Parties were told off from all five vessels, some for the casks and some to get fuel or anything fresh for the kettle, and each reported to me at the beach, since I was the only person who stayed in one place. I have written them down in the order in which they came in. They are new to one another and to the work, and some of these loads would not have taxed a child.

      {register}

      For the instruction of my apprentice, who may have to do this without me, I add how a butt is to be filled. Take out the head and get inside. Scrape until the wood is white, then burn a wisp of straw in it, then rinse twice. Drive the hoops while it is dry, and not after. Fill to the very bung, because it is the air that breeds the mischief, and put a rag under the stopper, but a clean one, and not from your own person. Never trust a cask that has held oil. Never trust one that a seaman tells you he has already seen to.

      Getting them off is another art. Fresh water being lighter than salt, a full butt will just swim, and we lash them in strings of six and tow them out through the surf like a family of pigs. The Garza's boat would not wait for the smooth, and had her string thrown back on top of her, with two stove and a man's collarbone. The Golondrina's people, who are mostly fishermen, did twice as much as anyone without appearing to hurry, and found time to lie on the sand and give opinions.

      The few who live here came down to sell us cheeses and to look at the guns. They say that it has not rained properly for three years and that every fleet takes the wood from a little higher up, so that their grandfathers cut at the shore what we had to climb an hour for. One old man asked where we were bound, and when I told him, as well as I know it myself, he went away and came back with a gourd of water from his own cistern, and would take nothing for it. I did not altogether like that.

      The firewood has given me nearly as much trouble, though it is not my trade. What grows here is a thorn, as crooked as a bad conscience, and a boatload of it is mostly air. I have had it all chopped to the length of a forearm and the bark knocked off on the beach, because of what lives under the bark; the Santa Olalla did not trouble to, and has shipped a family of scorpions who are now better lodged than her pilot. The men were also for bringing off a live kid apiece. I told them that a goat drinks as much as a grommet and is less use on a rope, and most were eaten on the sand.

      All is now aboard and chocked off, and the master has sounded every cask with a mallet and had the right note. It will be sweet for about three weeks. Then it will thicken and stink so that you would swear something had died in it, and the new hands will come to me with their cups, wanting to know what I have done; and if it is let alone it will by and by throw down its filth and be fit to drink again. I do not know why. My own master used to say that water has to be seasick once, like anybody else.
    es: |
      Lo lleva Ginés de Albornoz, tonelero de la capitana, a quien echaron a tierra la primera mañana con su azuela y su chazo y con orden de no volver hasta que tuviese agua todo lo que pudiera tenerla. La isla es colorada, como promete su nombre, y el polvo se mete en el pan y en las arrugas del pescuezo, de modo que a la tarde parecemos todos desollados. Hay un solo arroyo que merezca llamarse así. Baja por un barranco detrás del desembarcadero, y las cabras están metidas en él desde la Creación.

      Mi primer cuidado fue subir más arriba de las cabras. A un cuarto de legua corre el agua sobre peña viva, y allí hicimos un caño con un tablón hendido y una pila con una vela vieja. La gente se quejaba de la distancia y preguntaba qué tenía de malo la charca de la playa, que se veía bien clara. Llené una redoma de cada sitio, las puse al sol y al tercer día las di a oler. Desde entonces se quejan solo de la distancia, sin la pregunta.

      Se sacaron cuadrillas de las cinco naos, unas para la vasija y otras para traer leña o cualquier cosa fresca para el caldero, y todas me daban razón en la playa, por ser yo el único que se estaba quieto. Las he escrito por el orden en que llegaron. Son nuevos en el trabajo y nuevos entre sí, y algunas de estas cargas no habrían cansado a un niño.

      {register}

      Para enseñanza de mi aprendiz, que quizá tenga que hacerlo sin mí, añado cómo se llena una bota. Quita el fondo y métete dentro. Raspa hasta que blanquee la madera, quema luego un manojo de paja y enjuaga dos veces. Aprieta los aros mientras está seca, y no después. Llénala hasta la misma boca, porque el daño lo cría el aire, y pon un trapo bajo el tapón, pero limpio, y no de tu persona. No te fíes nunca de tonel que haya tenido aceite. No te fíes nunca del que un marinero te diga que ya lo ha mirado él.

      Sacarlas es otro arte. Como el agua dulce pesa menos que la salada, una bota llena flota lo justo, y las atamos en sartas de seis y las remolcamos por la rompiente como una familia de cochinos. El batel de la Garza no quiso aguardar la callada y la mar le echó la sarta encima, con dos botas desfondadas y una clavícula rota. Los de la Golondrina, que son casi todos pescadores, hicieron el doble que nadie sin que se les viera prisa, y aún les quedó tiempo para tenderse en la arena y dar pareceres.

      Los pocos que viven aquí bajaron a vendernos quesos y a mirar la artillería. Dicen que hace tres años que no llueve como es debido y que cada armada corta la leña un poco más arriba, de manera que sus abuelos tenían en la orilla lo que a nosotros nos costó una hora de cuesta. Un viejo me preguntó adónde íbamos, y cuando se lo dije, hasta donde yo lo sé, se fue y volvió con una calabaza de agua de su propio aljibe, y no quiso nada por ella. Aquello no acabó de gustarme.

      La leña me ha dado casi tanto que hacer, aunque no es mi oficio. Lo que aquí se cría es un espino, torcido como mala conciencia, y una batelada de él es casi toda aire. Lo he hecho trocear al largo de un antebrazo y descortezar en la playa, por lo que vive debajo de la corteza; los de la Santa Olalla no se molestaron, y han embarcado una familia de alacranes que va ya mejor aposentada que su piloto. La gente quería además llevarse un cabrito vivo por barba. Les dije que una cabra bebe tanto como un grumete y sirve menos para halar, y los más se comieron en la arena.

      Ya está todo a bordo y calzado, y el maestre ha tentado cada tonel con el mazo y le ha sonado como debe. Estará dulce unas tres semanas. Luego se espesará y hederá que jurarías que se ha muerto algo dentro, y vendrán los novatos con el jarro a preguntarme qué he hecho; y si se la deja en paz, con el tiempo asentará su inmundicia y se podrá beber otra vez. No sé por qué. Mi maestro decía que el agua tiene que marearse una vez, como todo el mundo.

- role: routine
  kind: {en: galley book, es: libro del fogón}
  date: 1531-09-30
  days: 18
  register: issues
  title: {en: "Galley book of the Trinidad Menor", es: "Libro del fogón de la Trinidad Menor"}
  summary:
    en: The cook describes his firebox, the week's dishes and the small things drawn from the pantry.
    es: El cocinero describe su fogón, los platos de la semana y las menudencias sacadas de la despensa.
  text:
    en: |
      I am entered on the roll as a seaman, there being no such rank as cook, and I came to the firebox because on the second day out I said that a dog could do it better than the man who had it. Captain Ocaña overheard me. My name is Toribio Mansilla and I have since learned to keep my opinions to myself. The captain wishes each of his people who handles stores to keep a book, and says that I may put in it whatever I think a successor ought to know, so I begin by telling my successor to say nothing on the second day.

      The kitchen is an iron tray with three sides, filled with sand, standing in the waist abaft the foremast. It is lit after the morning prayer and drowned before sunset, and the boatswain comes and puts his hand in the ashes. When the wind is forward the smoke goes into the cabin and I am sent for; when it is aft it goes into the forecastle and they come to me. There is room for the great cauldron and about five small pots, and there are eleven messes, each of which owns a small pot. I have seen knives drawn over a place at the back.

      The common ration is served out by weight and has its own account. This book is for what is fetched from the pantry between times, by my order or the master's, with the man who went for it. It begins from the day after we left the island. I write the hour as well, having found that a person who has drawn a thing at dawn will often have no recollection of it by noon.

      {register}

      Our week goes as follows. Sunday and Thursday are meat, which I tow overnight in a net to get the salt out, with a boy to watch for sharks. Monday and Wednesday are beans, and Friday and Saturday fish with chickpeas. Tuesday is cheese, and I rest. If there is too much sea for a fire, then any day is Tuesday, and we had four of them together last week. The biscuit is still good enough to need breaking on the edge of a chest, and the old hands tell the young ones to enjoy it while it keeps still.

      Some advice. A chickpea will not soften in sea water though you boil it until Judgment, so use two parts of fresh and add the salt water at the end. Skim the fat from the meat and hide it, or the sailmaker will have it for his twine and the gunner for his wheels. Garlic will mend nearly anything, and what garlic will not mend, vinegar will disguise. If something falls into the cauldron that was not meant to, consider before you cry out whether anybody saw, and whether it is the kind of thing that will dissolve.

      They eat on the deck, around a cloth, each mess out of one bowl, and it is a study to see how a man will turn the bowl a little, as if absently, to bring the bacon to his side. The Biscayans want everything boiled and the Andalusians want it fried. There are two Greeks who ask only for a little oil and then make something by themselves in a corner that smells better than what I send to the captain. A flying fish came aboard on Saint Matthew's night and struck the helmsman on the ear, and he claimed it as damages.

      The thing I fear is the fire itself. I have a bucket on either hand and a wet hide behind me, and I dream about it. Ten days ago she gave a lurch as I was frying for the cabin, and the oil went over and stood up in a flame as high as the boat, with the foot of the sail not a fathom off. I sat on it. There was no time to think of anything else, and I had the hide round me. The captain came and looked, and said nothing, and that evening sent me down a cup of his own wine and a cushion; and there has been no more frying, and the Andalusians may say what they please.

      I will own that there is a moment that I have come to like. It is when the lid comes off, a little before noon, and the page goes along the deck calling them to table in the old rhyme, and fifty men who have been cursing me since daybreak all go quiet and look my way. Nobody ever looked at me so when I was handing a topsail. It lasts about as long as a Hail Mary, and then they taste it. We have wood for seven weeks if I am not interfered with, and the ladle wants a new rivet.
    es: |
      En el rol figuro como marinero, porque no hay plaza de cocinero, y vine a parar al fogón por haber dicho al segundo día de mar que un perro lo haría mejor que el que lo tenía. Me oyó el capitán Ocaña. Me llamo Toribio Mansilla y desde entonces he aprendido a guardarme mis pareceres. Quiere el capitán que lleve libro todo el que maneje bastimentos, y dice que puedo poner en él cuanto crea que debe saber mi sucesor, así que empiezo por decirle a mi sucesor que el segundo día no abra la boca.

      La cocina es un cajón de hierro de tres paredes, lleno de arena, puesto en el combés a popa del trinquete. Se enciende tras la oración de la mañana y se ahoga antes de ponerse el sol, y viene el contramaestre a meter la mano en la ceniza. Con viento de proa el humo va a la cámara y me mandan llamar; con viento de popa va al castillo y vienen ellos. Caben el caldero grande y unas cinco ollas chicas, y hay once ranchos, cada uno con su olla chica. He visto sacar cuchillos por un sitio al fondo.

      La ración común se da por peso y tiene su cuenta. Este libro es para lo que se saca de la despensa entre horas, por orden mía o del maestre, con el nombre del que fue a buscarlo. Empieza al día siguiente de dejar la isla. Apunto también la hora, porque tengo visto que quien saca una cosa al alba no suele guardar memoria de ella a mediodía.

      {register}

      Nuestra semana es así. Domingo y jueves, carne, que llevo de noche a remolque en una red para desalarla, con un paje que vigile los tiburones. Lunes y miércoles, habas, y viernes y sábado, pescado con garbanzos. El martes, queso, y yo descanso. Si hay demasiada mar para hacer lumbre, cualquier día es martes, y la semana pasada tuvimos cuatro seguidos. El bizcocho está todavía tan bueno que hay que partirlo contra el canto de un arca, y los viejos dicen a los mozos que lo disfruten mientras se esté quieto.

      Algunos consejos. El garbanzo no se ablanda en agua de mar aunque lo cuezas hasta el Juicio, conque pon dos partes de dulce y echa la salada al final. Espuma la grasa de la carne y escóndela, o se la llevará el velero para su hilo y el lombardero para sus ruedas. El ajo lo remedia casi todo, y lo que no remedia el ajo lo disimula el vinagre. Si cae en el caldero algo que no debía, considera antes de dar voces si lo ha visto alguien y si es de las cosas que se deshacen.

      Comen en cubierta, alrededor de un paño, cada rancho de una gamella, y es de ver cómo hay quien la va girando un poco, como distraído, para traerse el tocino a su lado. Los vizcaínos lo quieren todo cocido y los andaluces frito. Hay dos griegos que solo piden un poco de aceite y luego se guisan en un rincón algo que huele mejor que lo que yo mando al capitán. La noche de San Mateo entró un pez volador y le dio en la oreja al timonel, que lo reclamó por daños y perjuicios.

      A lo que tengo miedo es a la lumbre misma. Tengo un balde a cada mano y un cuero mojado detrás, y sueño con ella. Hace diez días dio la nao un bandazo estando yo friendo para la cámara, y se volcó el aceite y se alzó una llama tan alta como el batel, con el pujamen de la vela a menos de una braza. Me senté encima. No hubo tiempo de discurrir otra cosa, y llevaba el cuero puesto. Vino el capitán, miró y no dijo nada, y aquella tarde me mandó una taza de su propio vino y un cojín; y no se ha vuelto a freír, digan lo que quieran los andaluces.

      Confesaré que hay un momento al que le he tomado gusto. Es cuando se alza la tapa, poco antes de mediodía, y va el paje por la cubierta llamando a la mesa con la copla de siempre, y cincuenta hombres que me vienen maldiciendo desde el amanecer se callan todos y miran hacia mí. Nadie me miró así cuando aferraba la gavia. Dura lo que un avemaría, y luego lo prueban. Tenemos leña para siete semanas si no se meten conmigo, y al cazo le hace falta un roblón nuevo.

- role: routine
  kind: {en: pantry book, es: libro de despensa}
  date: 1531-10-27
  days: 20
  register: issues
  title: {en: "Pantry book of the Garza during the calm", es: "Libro de despensa de la Garza durante la calma"}
  summary:
    en: An under-steward notes what the heat near the line does to cheese, candles and tempers.
    es: Un ayudante de despensa anota lo que el calor de la línea hace con el queso, las velas y los ánimos.
  text:
    en: |
      Written by Fabián Orduña, who has the pantry of the Garza under the steward of the fleet, in the only shade that I could find, which is beneath the boat. We have not moved for so long that the peelings I threw over last week are still alongside, and I have come to know them individually. The pitch stands in beads on the seams. Below, where my duty lies, it is like being inside a loaf; I go down naked with a wet cloth on my head, count as far as I can, and am pulled up by a line.

      I wish to record the state of things so that it will not be laid to me afterwards. The candles have lain down in their box and become one candle. The lard may be poured. The cheeses have sweated until they are half the size and twice the strength, and the bacon drips on the back of whoever passes beneath it. All night I can hear the casks ticking and creaking as the staves draw apart, and every so often a hoop lets go with a crack, and I lie there working out from the direction whose wine that was.

      Nobody is hungry, but everybody wants something, and they come to the hatch from mere idleness as one might go to look at a shop. I have been told to refuse nothing reasonable that is going to spoil in any case, and to be a stone as regards water unless there is a note. What I have handed up, and to whom, is written here. The blots are not tears but come from my forehead.

      {register}

      The water is served at sunrise and at sunset, at the mainmast, with the master standing by. I use a tin measure with a long handle, and I have learned to fill it and strike it level without raising my eyes, because if I see the face I give a drop more, and forty pairs of eyes see the drop. Some drink theirs on the spot. Some carry it away and sit looking at it. A caulker has been selling his by the mouthful, and another man, who bought, was found to have been holding the mouthful and selling it on.

      It is a cruelty of this place that the food which keeps best is that which makes one driest. I have anchovies enough for a city. I have suggested that we leave off the salt fish until there is a wind, and live on pulse; but pulse must be boiled, and the boiling takes water, and so we go round. The men have tried wetting their shirts in the sea and wearing them, and say that it helps. One tried drinking it, privately, and has been tied to the capstan since Tuesday, conversing with his mother.

      Captain Salcedo sent for me to ask why his table had no fresh butter, and then, when I had explained about the sun, asked whether the flagship had any. I said that I supposed not. He said that I supposed a great deal, and had the boat hoisted out and himself rowed over to pay a call, and came back in a worse humour, from which I gather that they have none. To do him justice he drinks no more than his measure. He has it brought in a silver cup, and leaves a little, on purpose, where we can see.

      The only fresh thing that we have had was a turtle, which came up in the midst of our rubbish and went to sleep there. A Genoese slipped over the side with a noose and turned it on its back, and was hauled in just ahead of a shark that has been with us since the wind dropped. It was divided under my eye into as many parts as there are men, and the blood was drunk on the spot by those who were quickest. I have not entered it, as it was never the King's. The shell is being used as a bath for the pages, in the same water, by order of seniority.

      Yesterday a cloud came up, about the size of a hat, and we spread every awning with a shot in the middle and a tub beneath. It passed over the Santa Olalla and rained on her for a quarter of an hour. We could hear them shouting. I got two cupfuls by wringing the mizzen, tasting strongly of tar and of the feet of those who furled it, and have entered them as received. The pilot says that there is a swell making from the south-east and that this means something. I have asked him to let me know what, as the honey has begun to work.
    es: |
      Lo escribe Fabián Orduña, que tiene la despensa de la Garza por el despensero de la armada, en la única sombra que he encontrado, que es debajo del batel. Llevamos tanto sin movernos que las mondas que tiré la semana pasada siguen al costado, y ya las conozco una por una. La brea se levanta en gotas por las costuras. Abajo, donde está mi obligación, es como estar dentro de una hogaza; bajo en cueros con un trapo mojado en la cabeza, cuento hasta donde puedo y me suben con un cabo.

      Quiero dejar escrito el estado de las cosas para que luego no me lo carguen a mí. Las velas de sebo se han acostado en su caja y se han hecho una sola, con muchos pabilos y ninguna forma. La manteca se puede escanciar. Los quesos han sudado hasta quedar en la mitad del bulto y el doble de la fuerza, y el tocino le gotea en la espalda a quien pasa por debajo. Toda la noche oigo crujir los toneles conforme se apartan las duelas, y de cuando en cuando salta un aro con un chasquido, y me quedo sacando por el rumbo de quién era aquel vino.

      Nadie tiene hambre, pero todos quieren algo, y se llegan a la escotilla de puro ocio, como quien va a mirar una tienda. Tengo orden de no negar nada razonable que de todos modos se vaya a perder, y de ser una piedra en lo del agua si no traen cédula. Lo que he subido, y para quién, va escrito aquí. Los borrones no son lágrimas, sino que me caen de la frente.

      {register}

      El agua se da al salir y al ponerse el sol, al pie del palo mayor y con el maestre delante. Uso una medida de estaño de mango largo, y he aprendido a llenarla y rasarla sin alzar los ojos, porque si veo la cara echo una gota más, y cuarenta pares de ojos ven la gota. Unos se la beben allí mismo. Otros se la llevan y se sientan a mirarla. Un calafate anda vendiendo la suya por buches, y de otro, que le compraba, se ha sabido que guardaba el buche y lo revendía.

      Es crueldad de este paraje que la comida que mejor se conserva sea la que da más sed. Tengo anchoas para una ciudad. He propuesto dejar el pescado salado hasta que haya viento y pasar con legumbres; pero la legumbre hay que cocerla, y el cocer gasta agua, y así andamos en redondo. La gente ha probado a mojar la camisa en la mar y ponérsela, y dice que alivia. Uno probó a beberla, a escondidas, y está atado al cabrestante desde el martes, conversando con su madre.

      El capitán Salcedo me mandó llamar para saber por qué no había mantequilla fresca en su mesa, y cuando le hube explicado lo del sol, preguntó si la tenían en la capitana. Dije que suponía que no. Dijo que yo suponía mucho, hizo echar el esquife y que lo llevasen allá de visita, y volvió de peor humor, de donde saco que no la tienen. En justicia, no bebe más que su medida. Se la hace traer en copa de plata y deja un poco, adrede, donde lo veamos.

      Lo único fresco que hemos tenido fue una tortuga, que salió en medio de nuestra basura y se quedó allí dormida. Un genovés se descolgó por el costado con un lazo y la puso boca arriba, y lo izaron un punto antes de que llegase un tiburón que nos acompaña desde que cayó el viento. Se partió delante de mí en tantas partes como hombres hay, y la sangre se la bebieron allí mismo los más ligeros. No la he asentado, porque nunca fue del Rey. La concha sirve de baño a los pajes, en la misma agua y por orden de antigüedad.

      Ayer se levantó una nube del tamaño de un sombrero, y tendimos todos los toldos con una bala en medio y una tina debajo. Pasó por encima de la Santa Olalla y le llovió un cuarto de hora. Les oíamos los gritos. Yo saqué dos tazas retorciendo la mesana, con mucho sabor a alquitrán y a los pies de los que la aferraron, y las he asentado como recibidas. Dice el piloto que entra mar de fondo del sudeste y que eso quiere decir algo. Le he pedido que me avise de qué, porque la miel ha empezado a fermentar.
