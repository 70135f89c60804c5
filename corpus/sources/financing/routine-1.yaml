- role: routine
  kind: {en: ledger, es: libro de cuentas}
  date: 1530-08-31
  days: 60
  register: outlay
  title: {en: "Summer book of the paymaster at the yard gate", es: "Libro de verano del pagador de la puerta del astillero"}
  summary:
    en: Small payments made at the gate in the hot months, with the paymaster's remarks on bad coin.
    es: Pagos menudos hechos en la puerta durante los calores, con avisos del pagador sobre la mala moneda.
  text:
    en: |
      This is the book of what I have paid out at the wicket in July and August. My office is a hutch built against the inside of the yard wall, with a shelf, a stool and a hole a span wide through which I see the middle part of whoever is being paid. I have come to know the whole district by its belts. The sun reaches the roof at nine and stays until six, and by noon the wax runs in the box and the ink has a skin on it like boiled milk, so that if some figures look thick it is not that they have been altered.

      I draw my float from the tower every Monday, and carry it down in a basket under some onions. This was my own idea, and I was proud of it until a boy called across the square to ask how the King's onions were doing. Since then I have had a halberdier. He is paid more than I am and sits in the only shade. On Saturday night I take back whatever is over, with the receipts, and stand while the treasurer goes through them, moving his lips, and I have not yet learnt to do it without feeling that I have stolen something.

      The great sums do not pass through me. Those are settled upstairs, sitting down, with a dish of olives. What comes to my hole is the man who has walked three leagues beside a cart and wants to be home by dark, and who has been told by his wife exactly what he is to bring back. He counts it, and I count it, and he counts it again on the wall outside, and then he returns to say that one of them is a funny colour. The payments follow in the order in which I made them.

      {register}

      A word on the coin, for whoever has this stool after me. There are eleven kinds current in the port and no two people agree about six of them. Ring every silver piece on the slate; a good one sings and a bad one says its name and stops. Beware of those with the old king's head, which have been clipped until he has no nose. If a man offers to give you change, look at his thumbs, for the clippers have a callus there. Never bite anything. My predecessor bit, and it is the reason why I have the place.

      There was one disturbance, on the eve of Saint Lawrence, when the tower sent me nothing but copper and I had to pay a timber merchant in it. It came to more than he could lift. He said that he would not stir until he had silver, and the line behind him said that he would, and a cheese was thrown. Master Lezama came down from the stocks with a mallet in his hand, which I believe he had only forgotten to put down, and the merchant recollected that he had a wheelbarrow. Nothing was lost but the cheese.

      I have been spoken to for paying out of turn, and I admit that I do. When there is a woman in the line with a child on her arm, or an old man who has begun to go grey round the mouth, I call them up, and the rest may write to the Council. I have also kept a jar of water on the ledge, with a cup on a chain. This appears nowhere in the account, because I fill it myself, but the cup was charged to lanterns, and I mention it now before it is found.

      I must also explain a blot on the ninth leaf. A swallow has built under my eaves, on the inside, and as she was there before the contract I have not felt able to turn her out. She goes in and out by the pay hole, between one creditor and the next, and the regular carters have learnt to stand aside for her. The five young ones flew on the feast of the Assumption. The men have given them the names of the five vessels, and were a good deal cast down when the cat got one, though they cannot agree which it was.

      The book balances, except for three maravedís over, which trouble me more than if they were short. Somebody has gone home with less than his due and has not noticed, or has noticed and thinks that I meant it. I have been through the belts in my mind and believe that it was a wide one with a mended buckle, in the second week of August. I have put the coins in a twist of paper on the shelf. From my stool I can just see the sternpost of the flagship, which was not there in June, and I like to think that some of it went through this hole.
    es: |
      Este es el libro de lo que he pagado por el ventanillo en julio y agosto. Mi despacho es una garita arrimada por dentro a la tapia del astillero, con un anaquel, un taburete y un agujero de un palmo por el que veo la parte de en medio de quien cobra. He llegado a conocer a toda la comarca por los cinturones. El sol da en el tejado a las nueve y no se va hasta las seis, y a mediodía el lacre se derrite en la caja y la tinta cría nata como la leche hervida, de modo que si algunas cifras parecen gruesas no es que estén enmendadas.

      Saco el dinero de la torre todos los lunes y lo bajo en una cesta, debajo de unas cebollas. Fue idea mía, y estuve orgulloso de ella hasta que un chico me preguntó a voces en la plaza qué tal iban las cebollas del rey. Desde entonces llevo un alabardero. Gana más que yo y se sienta en la única sombra. El sábado por la noche devuelvo lo que sobra, con los recibos, y aguardo de pie mientras el tesorero los repasa moviendo los labios, y todavía no he aprendido a hacerlo sin sentir que he robado algo.

      Las sumas grandes no pasan por mí. Esas se ajustan arriba, sentados y con un plato de aceitunas. A mi agujero viene el hombre que ha andado tres leguas junto a un carro y quiere estar en casa antes de la noche, y a quien su mujer ha dicho exactamente lo que ha de traer. Lo cuenta él, lo cuento yo, lo vuelve a contar él sobre la tapia, y luego torna para decirme que una de las monedas tiene un color raro. Siguen los pagos por el orden en que los hice.

      {register}

      Una palabra sobre la moneda, para quien herede este taburete. Corren en el puerto once clases, y sobre seis de ellas no hay dos personas de acuerdo. Haga sonar cada pieza de plata en la pizarra; la buena canta, y la mala dice su nombre y se calla. Guárdese de las del rey viejo, que están tan cercenadas que ya no tiene nariz. Si alguien se ofrece a darle cambio, mírele los pulgares, porque los cercenadores tienen ahí un callo. No muerda nunca nada. Mi antecesor mordía, y por eso tengo yo la plaza.

      Hubo un alboroto, la víspera de San Lorenzo, cuando de la torre no me mandaron más que vellón y tuve que pagar con él a un maderero. Era más de lo que podía levantar. Dijo que no se movería hasta tener plata, y la cola dijo que sí se movería, y voló un queso. El maestro Lezama bajó de la grada con un mazo en la mano, que creo que solo se le había olvidado soltar, y el maderero se acordó de que tenía una carretilla. No se perdió más que el queso.

      Me han reprendido por pagar fuera de turno, y confieso que lo hago. Cuando hay en la cola una mujer con una criatura en brazos, o un viejo al que empieza a ponérsele ceniza la boca, los llamo, y los demás pueden escribir al Consejo. También he tenido en el poyo un cántaro de agua con un jarrillo encadenado. No figura en la cuenta, porque lo lleno yo, pero el jarrillo se cargó a faroles, y lo digo ahora antes de que se descubra.

      Debo explicar también un borrón de la hoja novena. Una golondrina ha anidado bajo mi alero, por la parte de dentro, y como estaba allí antes que la capitulación no me he sentido con derecho a echarla. Entra y sale por el agujero de pagar, entre un acreedor y el siguiente, y los carreteros de costumbre han aprendido a cederle el paso. Los cinco pollos volaron el día de la Asunción. La gente les ha puesto los nombres de las cinco naos, y se quedó muy mustia cuando el gato cazó uno, aunque no se ponen de acuerdo en cuál era.

      El libro cuadra, salvo tres maravedís de sobra, que me inquietan más que si faltasen. Alguien se ha ido a casa con menos de lo suyo y no lo ha notado, o lo ha notado y cree que lo hice aposta. He repasado de memoria los cinturones y me parece que fue uno ancho, de hebilla remendada, en la segunda semana de agosto. He dejado las monedas en un papelillo sobre el anaquel. Desde mi taburete alcanzo a ver el codaste de la capitana, que en junio no estaba, y me gusta pensar que algo de él ha pasado por este agujero.
- role: routine
  kind: {en: report, es: informe}
  date: 1530-12-19
  days: 75
  register: outlay
  title: {en: "Notes of the widow's clerk on the autumn spending", es: "Apuntes del escribiente de la viuda sobre el gasto de otoño"}
  summary:
    en: A young clerk posted in the yard tells his mistress what he has seen bought and what he has asked.
    es: Un escribiente joven, destinado en el astillero, cuenta a su señora lo que ha visto comprar y lo que ha preguntado.
  text:
    en: |
      Madam, you told me when you sent me here that I was to ask foolish questions, and that I need not be anxious, as you thought I had a gift for it. I have done my best. In the course of the autumn I have asked why the planks are boiled, why the nails are bought by weight and used by number, and why a rope is never called a rope. I have been given a different answer by each person, and the apprentices have sent me twice to the smith for a left-handed auger. I went the second time because I wished to see whether he would charge for it.

      My place is on an upturned tub between the sawpit and the gate, where everything that comes in must pass me. I have a board on my knees and a piece of oilcloth for when it rains. At first the carters took me for a beggar, and then for a spy, and they have now settled that I am a little simple and give me chestnuts. It is surprising what people will say in front of someone to whom they have given a chestnut. I write nothing until they have gone round the corner.

      Each evening I compare my board with the paymaster's book. We have differed four times, and three of those times it was I who was wrong, through not knowing that a hundred of treenails is six score. The fourth time it was a load of ballast which came in at the gate, went out by the river steps and was on its way to come in again. I recognised a stone. The man was very good-humoured about it and said that it was an old custom. Here is what I have seen honestly delivered since the beginning of October.

      {register}

      You asked me to tell you where money is wasted, and I think that it is chiefly in waiting. Twenty caulkers stood idle for two days last month, on full pay, because the oakum was locked in a shed and the man with the key had gone to a christening. The shed could have been bought for less. Again, nobody may order nails until the last nail is used, for fear of being thought to hoard, so that the work goes forward like a donkey, in rushes. I have suggested a second key and a spare keg, and am looked on as a dangerous man.

      Then there are the chips. By ancient right each carpenter may carry home at night whatever wood has fallen from his adze, provided that he can take it on one shoulder. I have observed that a good deal falls in lengths of about six feet, with square ends. There is a new street behind the ropewalk in which all the doors are the same size. I spoke of this to Master Lezama, who said that he knew it, that his own cradle had been made of chips, and that if I stopped it I should save you a little oak and lose you every good hand on the river.

      On the other side I must report that he spends your money in places where it will never be seen. He had a whole strake taken off the Garza, after it was paid for and painted, because he did not like the sound it made when he knocked. I asked what was wrong with the sound. He made me put my ear to it, and then to another, and I could hear no difference, and said so. When they split the plank it was brown inside like a pear. I have entered this as a loss, but I did not know which column you would want it in.

      I have been offered one bribe, and as you told me to report any I do so, though I am afraid that you will think it small. It was a pair of pigeons, from a dealer in cordage, who left them under my tub without saying what I was to do for them. I went over all his bills that night and could find nothing wrong. When I took the birds back he became very red, and it came out that they were from his daughter, who brings his dinner, and had nothing to do with rope. I should be glad of your instructions.

      The yard closes for the feast on the twenty-third, and I ask leave to go to my mother's for two nights. I should also be glad of mittens, the kind without fingers. You asked lastly whether I thought that the venture would pay, and I have no means of judging; but I find that I have taken to walking home by the river in order to look at the hulls from the other side, and that when a stranger at the inn called them tubs I was obliged to leave the room. I fear that I may be losing my usefulness to you.
    es: |
      Señora, me dijo vuestra merced al mandarme aquí que había de hacer preguntas necias, y que no me apurase, pues me creía dotado para ello. He hecho lo que he podido. A lo largo del otoño he preguntado por qué se cuecen las tablas, por qué los clavos se compran al peso y se gastan por cuenta, y por qué a una cuerda nunca se la llama cuerda. Cada cual me ha dado una respuesta distinta, y los aprendices me han mandado dos veces al herrero por una barrena para zurdos. La segunda fui porque quería ver si la cobraba.

      Mi puesto es una tina boca abajo entre el aserradero y la puerta, por donde ha de pasar cuanto entra. Tengo una tablilla en las rodillas y un pedazo de encerado para cuando llueve. Al principio los carreteros me tomaron por mendigo, luego por espía, y ahora han resuelto que soy algo simple y me dan castañas. Sorprende lo que dice la gente delante de uno a quien ha dado una castaña. No escribo nada hasta que han doblado la esquina.

      Cada tarde cotejo mi tablilla con el libro del pagador. Hemos discrepado cuatro veces, y en tres el equivocado era yo, por no saber que el ciento de cabillas es de ciento veinte. La cuarta fue una carretada de lastre que entró por la puerta, salió por la escalera del río e iba camino de entrar de nuevo. Reconocí una piedra. El hombre lo tomó con muy buen humor y dijo que era costumbre antigua. He aquí lo que he visto entregar honradamente desde primeros de octubre.

      {register}

      Me pidió vuestra merced que le dijese dónde se malgasta, y creo que sobre todo en esperar. El mes pasado veinte calafates holgaron dos días, a jornal entero, porque la estopa estaba encerrada en un cobertizo y el de la llave se había ido a un bautizo. Por menos se habría comprado el cobertizo. Tampoco puede nadie pedir clavos hasta gastar el último, por miedo a pasar por acaparador, de modo que la obra anda como los burros, a arreones. He propuesto una segunda llave y un barril de repuesto, y me miran como a hombre peligroso.

      Luego están las astillas. Por fuero antiguo, cada carpintero puede llevarse de noche la madera que haya caído de su azuela, con tal que le quepa en un hombro. He observado que mucha cae en trozos de unos seis pies, con los cabos a escuadra. Hay detrás de la cordelería una calle nueva en que todas las puertas son del mismo tamaño. Se lo dije al maestro Lezama, y respondió que ya lo sabía, que su propia cuna se hizo de astillas, y que si lo prohibía le ahorraría a vuestra merced un poco de roble y le perdería todas las buenas manos del río.

      Por otro lado he de informar de que él gasta el dinero donde nunca se verá. Mandó quitar a la Garza una traca entera, ya pagada y pintada, porque no le gustó cómo sonaba al golpearla. Pregunté qué tenía de malo el sonido. Me hizo arrimar la oreja a aquella y luego a otra, y no noté diferencia, y así lo dije. Cuando rajaron la tabla, estaba parda por dentro como una pera. Lo he asentado como pérdida, pero no sabía en qué columna lo querría vuestra merced.

      Me han ofrecido un soborno, y como me mandó dar parte de todos, lo doy, aunque temo que le parezca pequeño. Fue un par de pichones, de un tratante en jarcia, que aparecieron bajo mi tina sin que se me dijese qué había de hacer a cambio. Aquella noche repasé todas sus cuentas y no hallé nada torcido. Cuando le devolví las aves se puso muy colorado, y salió a relucir que eran de su hija, la que le trae la comida, y que nada tenían que ver con los cabos. Agradecería las instrucciones de vuestra merced.

      El astillero cierra por la Pascua el veintitrés, y pido licencia para ir dos noches a casa de mi madre. También agradecería unos mitones. Me preguntó por último si creo que la empresa dará ganancia, y no tengo modo de juzgarlo; pero advierto que he dado en volver a casa por el río para mirar los cascos desde el otro lado, y que cuando un forastero los llamó artesas en el mesón tuve que salirme del aposento. Temo estar dejando de serle útil.
- role: routine
  kind: {en: account, es: cuenta}
  date: 1531-03-28
  days: 70
  register: outlay
  title: {en: "The prior's record of what left the chest with three locks", es: "Memoria del prior sobre lo salido del arca de tres llaves"}
  summary:
    en: The friar who holds the third key lists the lesser disbursements and asks to be relieved.
    es: El fraile que guarda la tercera llave anota los desembolsos menores y pide que lo releven.
  text:
    en: |
      To our father provincial, from the prior of San Telmo, health in the Lord. A year ago, being asked to keep one key of the fleet's chest, I consented, supposing that it was an honour and would consist in keeping a key. I was chosen, I am told, as a person dead to the world. Your paternity should know that since then the world has sent for me on an average twice a day, and that I now know the price of tallow in three provinces and have caught myself thinking about it during the elevation.

      The chest cannot be opened unless the treasurer, the captain-general and I are all in the room. The treasurer is always there. The captain-general is generally up a mast. I am fetched from choir, from the refectory and once from a deathbed, where I had to ask the sick man to wait; and I go through the streets with the key round my neck, and a tail of creditors behind me who have learnt that where the friar goes the money is. It weighs a pound and a quarter and has worn a place on my breastbone that I offer up.

      As I would not turn it blindly, I have made it my rule to write down for myself what each opening was for. The treasurer has his own book, and assures me that mine is unnecessary, but I shall be asked about this at the Judgment and do not expect that he will be at hand with the vouchers. I leave out the large contracts, which I do not understand. These are the small matters of the last ten weeks, by which your paternity may see on what a doctor of theology is employed.

      {register}

      I will not pretend that I have learnt nothing. I had preached for thirty years against avarice, and imagined it as a fat man on a heap. I have now seen a great deal of money handed over, and hardly any of that. What I see is fear: the look of a man who has laid out all he had on hemp, and has been told to come back on Thursday. When he is paid he does not gloat. His knees go, and he sits on the stairs. I have had to throw away four sermons, and do not yet know what to put in their place.

      Twice I have refused my key. The first time it was for a silver table service, which some of the gentlemen thought necessary in order to impress the heathen; I said that the apostles had managed. The second time it was for a payment to a contractor who, as I knew from the women at our door, had not paid his own sawyers since All Saints. I sat down on the lid and said my office until he sent for them. The captain-general, who is not a talkative man, walked back with me afterwards as far as the convent and carried my lantern.

      The community suffers by all this. The subprior governs in my absence and has introduced a second reading at meals. The novices play at treasurers in the cloister. Our brother cellarer, hearing me speak one day of what the fleet gives for vinegar, has gone and sold it ours, and we have had none on our lentils since Epiphany. Worst of all, people now come to me in confession and, when they have been absolved, lower their voices still further and ask whether I think that they should take a share.

      I have also to confess that for one whole afternoon in February the key was lost. I had taken it off to wash, and the King's business stood still from sext to compline while forty religious went over the house on their hands and knees. The treasurer sat in our parlour without speaking. It was found at last in the kitchen, where a lay brother, who is deaf and had not been told what we were looking for, had been using it to crack walnuts, and said that it was the best thing for the purpose that he had ever had.

      I therefore beg to be relieved, and suggest the guardian of the Franciscans, who is younger and whose rule forbids him to touch money, so that he would be in no danger of growing interested. If it cannot be, I ask at least for a dispensation from matins on the nights before a pay day. And if your paternity should decide to take the key from me, I would ask that it be not until after the launching of the Golondrina, which is the smallest, and for which I have turned it so often that I should like to see her swim.
    es: |
      A nuestro padre provincial, del prior de San Telmo, salud en el Señor. Hace un año me pidieron que guardase una llave del arca de la armada, y accedí, suponiendo que era un honor y que consistiría en guardar una llave. Me eligieron, según dicen, por persona muerta al mundo. Sepa vuestra paternidad que desde entonces el mundo me manda llamar unas dos veces al día, y que ya sé el precio del sebo en tres provincias y me he sorprendido pensando en él durante la elevación.

      El arca no puede abrirse si no estamos en la sala el tesorero, el capitán general y yo. El tesorero está siempre. El capitán general suele estar subido a un palo. A mí me sacan del coro, del refectorio y una vez de la cabecera de un moribundo, a quien tuve que rogar que aguardase; y voy por las calles con la llave al cuello y detrás una cola de acreedores, que han aprendido que adonde va el fraile está el dinero. Pesa libra y cuarto y me ha hecho en el esternón una matadura que ofrezco a Dios.

      Por no girarla a ciegas, he tomado por regla apuntar para mí el motivo de cada apertura. El tesorero tiene su libro y me asegura que el mío sobra, pero a mí me preguntarán por esto en el Juicio y no cuento con que él esté a mano con los justificantes. Dejo fuera los asientos grandes, que no entiendo. Estas son las menudencias de las últimas diez semanas, por las que verá vuestra paternidad en qué se emplea un doctor en teología.

      {register}

      No fingiré que no he aprendido nada. Llevaba treinta años predicando contra la avaricia, y la imaginaba como un gordo sobre un montón. Ahora he visto entregar mucho dinero, y de aquello casi nada. Lo que veo es miedo: la cara del que ha puesto en cáñamo cuanto tenía y a quien han dicho que vuelva el jueves. Cuando cobra no se regodea. Le fallan las rodillas y se sienta en la escalera. He tenido que tirar cuatro sermones, y aún no sé qué poner en su lugar.

      Dos veces he negado mi llave. La primera era para una vajilla de plata, que algunos caballeros creían necesaria para admirar a los gentiles; dije que los apóstoles se habían arreglado. La segunda, para pagar a un asentista que, según sabía yo por las mujeres de nuestra portería, no pagaba a sus aserradores desde Todos los Santos. Me senté en la tapa y recé mis horas hasta que mandó por ellos. El capitán general, que no es hablador, me acompañó después hasta el convento y me llevó el farol.

      La comunidad padece con todo esto. El subprior gobierna en mi ausencia y ha introducido una segunda lectura en la mesa. Los novicios juegan a tesoreros en el claustro. El hermano cillerero, oyéndome decir un día a cómo paga la armada el vinagre, ha ido y le ha vendido el nuestro, y desde Reyes comemos las lentejas sin él. Lo peor es que ahora la gente viene a confesarse conmigo y, una vez absuelta, baja todavía más la voz y me pregunta si me parece que debe tomar una participación.

      Tengo que confesar asimismo que durante una tarde entera de febrero la llave anduvo perdida. Me la había quitado para lavarme, y los negocios del rey estuvieron parados de sexta a completas mientras cuarenta religiosos recorrían la casa a gatas. El tesorero aguardaba en nuestro locutorio sin decir palabra. Apareció por fin en la cocina, donde un lego, que es sordo y a quien nadie había dicho qué buscábamos, la estaba usando para cascar nueces, y dijo que era lo mejor que había tenido nunca para el caso.

      Suplico, pues, que se me releve, y propongo al guardián de los franciscanos, que es más mozo y a quien su regla prohíbe tocar dinero, con lo que no correría peligro de aficionarse. Si no puede ser, pido al menos dispensa de maitines las vísperas de paga. Y si vuestra paternidad resolviera quitarme la llave, le rogaría que no fuese hasta después de botada la Golondrina, que es la más pequeña, y por la cual la he girado tantas veces que quisiera verla nadar.
- role: routine
  kind: {en: ledger, es: libro de cuentas}
  date: 1531-08-13
  days: 55
  register: outlay
  title: {en: "Last bills settled before the departure", es: "Últimas cuentas saldadas antes de la partida"}
  summary:
    en: The under-cashier clears the outstanding bills of the yard on the night before the fleet leaves.
    es: El segundo cajero liquida las cuentas pendientes del astillero la noche antes de zarpar la armada.
  text:
    en: |
      Written in the customs tower, past midnight, by the under-cashier, everyone senior having gone to the farewell supper. It was cried through the town in June that whoever had anything owing from the armament must present it before the fleet sailed, or be put to the trouble of a petition. We expected some thirty people. It appears that there is nobody within ten leagues who has not at some time handed a plank to somebody, and that they had all been keeping it quiet out of delicacy until this week.

      They have brought their accounts on whatever they had. I have been paid the compliment of a bill on a roof tile, and several on the flyleaves of prayer books. The charcoal burners use a notched stick, split down the middle, and our half had been put on the fire by someone who did not know what it was. One smith had chalked his on the door of his forge and, not trusting a copy, brought the door. It is downstairs. I have written paid across it and do not know whether he may have it back or whether it must be filed.

      The treasurer's order was that old bills for work long finished should be treated as if they were new, provided that a foreman remembered the job, and that we should not haggle over anything under a ducat, as there was no time. Many of the items below were therefore delivered months ago, and the date is that of the payment. I have put them down as fast as I could count. Where the writing slopes, it is because I was being leaned on by the next in line.

      {register}

      The chest is now so low that I have to go in up to the armpit. I had never seen the bottom, and it is lined with a page from a choir book, and there is a dead moth. For seventeen months I have thought of that chest as a kind of spring, which would go on as long as we went on dipping. It is strange to reflect that all those sacks, that took four men a morning to carry up, are out there on the river, turned into things that smell of tar, and that by this time tomorrow we shall not even be able to point at them.

      At dusk the steward Lobato ran in for money for forty more strings of garlic, and after him a page wanting lute strings, and then the surgeon, who had been lying awake and thought of another thing that could go wrong with a man. I paid them all. The last was a ship's boy of about twelve, who was not owed anything, but had been given his advance in one silver piece and wanted it changed into two halves so that he could leave one with his sister. I had shut the book, and did it out of my own purse.

      There remain unpaid some few who were away at the harvest, some who are dead and whose heirs are not speaking to one another, and a man who says that it was he who first gave the captain-general the idea. There are also, I suppose, those who will think of something later. The treasurer says that we shall be hearing from them for twenty years, and that long after the last of these vessels has rotted there will be somebody on our stairs with a paper about a bucket. He seemed to find it a comfort.

      The captain-general himself came up at about ten, having slipped away from the speeches. I thought that he had come to inspect me, and began to explain the door. But he only wished to know whether the woman who has done his washing these two years had been paid, and when I told him that it was a private debt and could not go in the book, he turned out his purse on my table and we found that it was four coins short. I lent him the four. He insisted on giving me a note for them, payable on his return, and I have it here.

      From the window I can see the five stern lanterns, and hear someone on the nearest vessel trying over the same few notes on a pipe. The tide serves at seven. I had meant to go down to the mole with the rest, but the receipts have to be strung and the totals carried over, and I think that I shall see it well enough from here. I have put out one of the two candles, as there is no longer anything to charge it to. Sum checked, drawer locked, the door of the forge leaning in the passage where someone is sure to fall over it.
    es: |
      Escrito en la torre de la aduana, pasada la medianoche, por el segundo cajero, pues todos los superiores se han ido a la cena de despedida. En junio se pregonó por la villa que quien tuviese algo que cobrar de la armada lo presentase antes de la partida, so pena de tener que pedirlo por memorial. Esperábamos a unos treinta. Resulta que no hay nadie en diez leguas que no le haya alcanzado alguna vez una tabla a alguien, y que todos se lo callaban por delicadeza hasta esta semana.

      Han traído las cuentas en lo que tenían. Me han honrado con una en una teja y con varias en guardas de devocionario. Los carboneros usan una tarja, rajada por la mitad, y la nuestra la había echado al fuego alguien que no sabía lo que era. Un herrero llevaba la suya con tiza en la puerta de la fragua y, no fiándose de copias, trajo la puerta. Está abajo. Le he escrito pagado de través, y no sé si puede llevársela o si hay que archivarla.

      La orden del tesorero fue que las cuentas viejas de obra ya acabada se tratasen como nuevas, con tal que un capataz recordase el trabajo, y que no regateásemos nada por debajo de un ducado, porque no había tiempo. Muchas de las partidas que siguen se entregaron, pues, hace meses, y la fecha es la del pago. Las he asentado tan aprisa como podía contar. Donde la letra se tuerce es porque se me echaba encima el siguiente de la cola.

      {register}

      El arca está ya tan baja que tengo que meterme hasta el sobaco. Nunca le había visto el fondo, y está forrado con una hoja de cantoral, y hay una polilla muerta. Durante diecisiete meses he tenido esa arca por una especie de manantial, que duraría mientras siguiéramos sacando. Es extraño pensar que todos aquellos sacos, que cuatro hombres tardaban una mañana en subir, están ahí en el río convertidos en cosas que huelen a brea, y que mañana a estas horas ni siquiera podremos señalarlas con el dedo.

      Al anochecer entró corriendo el despensero Lobato por dinero para cuarenta ristras más de ajos, y tras él un paje que quería cuerdas de laúd, y luego el cirujano, que se había desvelado y había discurrido otra cosa que puede estropeársele a un hombre. A todos pagué. El último fue un grumete de unos doce años, a quien nada se debía, pero le habían dado el anticipo en una sola pieza de plata y quería trocarla en dos medias para dejarle una a su hermana. Yo había cerrado el libro, y lo hice de mi bolsa.

      Quedan sin pagar unos pocos que andaban en la siega, algunos que han muerto y cuyos herederos no se hablan, y un hombre que dice que fue él quien le dio la idea al capitán general. Quedan también, supongo, los que se acordarán de algo más adelante. Dice el tesorero que sabremos de ellos durante veinte años, y que mucho después de podrida la última de estas naos habrá alguien en nuestra escalera con un papel acerca de un balde. Parecía servirle de consuelo.

      El propio capitán general subió a eso de las diez, escapado de los discursos. Creí que venía a inspeccionarme y empecé a explicarle lo de la puerta. Pero solo quería saber si se había pagado a la mujer que le ha lavado la ropa estos dos años, y cuando le dije que era deuda particular y no podía ir al libro, volcó la bolsa en mi mesa y vimos que le faltaban cuatro monedas. Se las presté. Se empeñó en firmarme una cédula por ellas, pagadera a su vuelta, y aquí la tengo.

      Desde la ventana veo los cinco faroles de popa, y oigo a uno que en la nao más cercana ensaya las mismas cuatro notas en una flauta. La marea es a las siete. Pensaba bajar al espigón con los demás, pero hay que ensartar los recibos y pasar las sumas, y creo que desde aquí lo veré bastante bien. He apagado una de las dos velas, porque ya no hay a qué cargarla. Suma comprobada, cajón cerrado, y la puerta de la fragua arrimada en el pasillo, donde de seguro tropezará alguien.
- role: routine
  kind: {en: roll, es: padrón}
  date: 1530-09-28
  days: 40
  register: subscribers
  title: {en: "First leaves of the book in the church porch", es: "Primeras hojas del libro del pórtico de la iglesia"}
  summary:
    en: The sacristan copies the earliest entries and tells how the first neighbours were brought to the table.
    es: El sacristán copia los primeros asientos y cuenta cómo se acercaron a la mesa los primeros vecinos.
  text:
    en: |
      The curate has told me to make a second copy of the notary's book and keep it in the vestment press, in case of fire or lawyers. I am glad to do it, for I have had the table under my eye from the first morning, it being our table, the one that we use for the blessed bread. I lent also a cushion and the smaller of the two inkhorns. I put this at the head because things that are lent to the King have a way of becoming his, and I should like there to be something in writing.

      For the first nine days nobody came. The notary sat with his pen ready, and the people going in to mass passed on the far side of the porch with their eyes down, as they do when there is a leper. It had got about that the book was a trick for finding out who had money, so that he might be taxed. Men who own three houses appeared in their gardeners' hats. The crier went round daily with a drum, and a clove was sent down from the apothecary's on a saucer for the public to smell, and someone ate it.

      What changed matters was that old Mother Sabina, who has never been known to pay for a candle, was seen one evening talking to the notary for a quarter of an hour. She was in fact complaining that he had her place. But by morning it was all over the parish that she had gone in heavily, and when I unlocked the gate there were eleven waiting, each explaining that he had only come to look. From that day it has not stopped. These are the entries down to the eve of Michaelmas, as I find them.

      {register}

      I have noticed that they all do it in the same way. They come up briskly, and ask a hard question that they have prepared, about leaks or Turks. They do not listen to the answer. Then they turn to the wall and get the money out from wherever it is, which sometimes takes a good while and requires a friend to hold up a cloak. When it is on the table they keep one finger on it until the notary has finished writing. Afterwards nearly all go into the church, even those whom I have not seen there since their wedding.

      The coin tells its own story. Some has earth on it, and some soot, and one lot smelt so strongly of cheese that the notary asked for it to be counted outside. There have been pieces of kings whom nobody can remember, and a gold one with Moorish writing that had been sewn into three generations of the same bodice. I had always understood that this was a poor parish. It is what they have told me every year when I went round for the roof, and I have been looking at some of them in a manner which I hope they understand.

      There has been some falling off in the alms box, as was to be expected, but on the other hand a great rise in candles to Saint Telmo, who until now had been rather neglected for a patron and had a wasps' nest behind his head. He has been given a new cloak. The curate is uneasy, and preached on Sunday upon laying up treasure where moth and rust do not corrupt; but he was listened to with such attention, and asked so many questions afterwards about the rate, that he does not mean to try it again.

      The children have set up a table of their own on the steps, with a slate, and take subscriptions in apricot stones for a fleet that is to sail in the horse trough. I would have cleared them off, but the notary asked me to let them be, as he likes to see how it will come out. So far the boy who plays the treasurer has gone home with all the stones, and the captain has been smacked for getting his sleeves wet. The notary says that he has known real companies to be wound up with less to show.

      I shall continue this copy as the leaves are filled. The notary is a civil man and wipes his feet, but he feels the draught already, and I do not know what he will do when the wind goes round to the north. I have offered him the inside of the porch door, and he says that the act must be public. Of my own intentions I say nothing here, except that a sacristan sees a good many people put in the ground with their savings still in the wall at home, and that it gives one something to think about while ringing.
    es: |
      El señor cura me ha mandado sacar segunda copia del libro del escribano y guardarla en la cajonera de los ornamentos, por si hay fuego o letrados. Lo hago con gusto, porque he tenido la mesa a la vista desde la primera mañana, como que es nuestra, la que usamos para el pan bendito. Presté también un cojín y el menor de los dos tinteros. Lo pongo a la cabeza porque las cosas que se prestan al rey tienen tendencia a volverse suyas, y quisiera que hubiese algo por escrito.

      Los nueve primeros días no vino nadie. El escribano estaba con la pluma a punto, y los que entraban a misa pasaban por el otro lado del pórtico con los ojos bajos, como cuando hay un leproso. Había corrido que el libro era una treta para saber quién tenía dinero y echarle un tributo. Hombres con tres casas salían con el sombrero de su hortelano. El pregonero daba la vuelta a diario con un tambor, y de la botica bajaron un clavo de olor en un platillo para que lo oliese el público, y alguien se lo comió.

      Lo que mudó las cosas fue que a la tía Sabina, a quien nunca se ha visto pagar una vela, la vieron una tarde hablar un cuarto de hora con el escribano. En realidad se quejaba de que le había quitado el sitio. Pero a la mañana toda la parroquia sabía que había entrado fuerte, y cuando abrí la verja había once esperando, y cada uno explicaba que solo venía a mirar. Desde ese día no ha parado. Estos son los asientos hasta la víspera de San Miguel, tal como los hallo.

      {register}

      He notado que todos lo hacen igual. Llegan con brío y sueltan una pregunta difícil que traen preparada, sobre vías de agua o sobre turcos. No escuchan la respuesta. Luego se vuelven a la pared y sacan el dinero de donde lo lleven, lo cual a veces tarda y requiere que un amigo sostenga una capa. Puesto en la mesa, le dejan un dedo encima hasta que el escribano acaba de escribir. Después casi todos entran en la iglesia, aun los que no había visto en ella desde su boda.

      La moneda cuenta su propia historia. Una trae tierra y otra hollín, y una partida olía tanto a queso que el escribano pidió que se contase fuera. Han salido piezas de reyes que nadie recuerda, y una de oro con letra morisca que había ido cosida en tres generaciones del mismo corpiño. Yo siempre había entendido que esta era una parroquia pobre. Es lo que me han dicho cada año cuando salía a pedir para el tejado, y a algunos los vengo mirando de un modo que espero que entiendan.

      Ha bajado algo el cepillo, como era de esperar, pero en cambio han subido mucho las velas a San Telmo, que para ser el patrón estaba bastante desatendido y tenía un avispero detrás de la cabeza. Le han regalado capa nueva. El cura anda inquieto, y el domingo predicó sobre atesorar donde no corrompen la polilla ni el orín; pero lo escucharon con tal atención, y le hicieron luego tantas preguntas sobre el rédito, que no piensa intentarlo otra vez.

      Los chiquillos han puesto su propia mesa en las gradas, con una pizarra, y admiten puestas en huesos de albaricoque para una armada que ha de navegar en el abrevadero. Yo los habría espantado, pero el escribano me pidió que los dejase, porque tiene curiosidad por ver en qué para. Hasta ahora, el que hace de tesorero se ha ido a casa con todos los huesos, y al capitán le han dado unos azotes por mojarse las mangas. Dice el escribano que ha visto liquidar compañías de verdad con menos provecho.

      Seguiré esta copia según se llenen las hojas. El escribano es hombre cortés y se limpia los pies, pero ya se resiente de la corriente, y no sé qué hará cuando el viento role al norte. Le he ofrecido ponerse de puertas adentro, y dice que el acto ha de ser público. De mis intenciones nada digo aquí, salvo que un sacristán ve meter en tierra a mucha gente con los ahorros todavía en la pared de su casa, y que eso da en qué pensar mientras se dobla.
- role: routine
  kind: {en: letter, es: carta}
  date: 1531-03-09
  days: 45
  register: subscribers
  title: {en: "A collector's round through the upriver suburbs", es: "Vuelta de un cobrador por los arrabales de río arriba"}
  summary:
    en: An agent sent from door to door reports the stakes that he gathered and the refusals that he met.
    es: Un agente enviado de puerta en puerta refiere las puestas que reunió y las negativas que recibió.
  text:
    en: |
      To the notary Illescas, at his table. Sir, I have been through all the hamlets and outlying streets that belong to the town's jurisdiction, as you directed, to take the stakes of those who cannot or will not come in to the porch. I have been six weeks about it, on a hired mule that has formerly belonged to a doctor and stops at every house where the shutters are closed. I have been bitten twice, offered marriage once, and taken for the Inquisition more often than I could wish. The money comes with the bearer, who does not know what he is carrying.

      You gave me a printed speech, and I used it as far as the second ford, where it got wet. I have done better without it. These people do not care to hear about the glory of the Crown or the conversion of distant nations. What they want to know is who else has gone in, and for how much, and particularly whether a certain neighbour has. I have learnt to sigh and say that I am not at liberty to tell them, while looking at the neighbour's roof. I hope that this is not a sin; it has been worth a great deal to the fleet.

      The hardest part has been to explain where the vessels are going. Many up here have never seen the sea, though it is five hours off, and think of it as a wider part of the river. I have been using an orange and a pin. One old man followed it all closely, and then asked why, if the place was on the other side, we did not dig. Another wanted to know who would be holding the orange. Nevertheless I have the following, each of whom has had his receipt and been warned in the proper form.

      {register}

      I ought to tell you of those that I did not take. At a farm beyond the lime kilns a man brought out the whole price of his seed corn, with his wife standing behind him in the doorway, saying nothing and folding and unfolding a cloth. I found that I had left the right kind of paper at the inn. I am afraid that I have been similarly forgetful in four or five other houses. You may stop it from my commission, but I have to ride this road again some day, whichever way the voyage turns out, and I should like to be able to ask for a drink of water.

      The refusals were mostly on principle. A miller told me that if God had meant us to have pepper He would have put it nearer. The lord of the tower at Los Álamos, who has not had a whole pair of hose since the last reign, kept me to dinner, gave me the only egg, and explained that a gentleman could not engage in business, though he would be willing to accept a share as a present. A hermit said that he had renounced the world and did not see that it made any difference if there turned out to be more of it.

      Several have attached conditions, which I told them had no force but promised to pass on. One wishes his money to go in the biggest vessel, and another in whichever sails at the back. A beekeeper asks that someone should notice what the bees are like there. A woman whose husband subscribed followed me to the gate to say that her brother went to sea nineteen years ago, a tall man with a scar through the eyebrow, and that as the fleet will be going everywhere they might keep a look out. I have written his name on the back of this.

      You should be warned that someone has been over part of the ground before me. He is described as stout, with a red cap and a beautiful voice, and he has been selling shares in the fleet at half our price, with a blessed medal thrown in. His receipts are much handsomer than ours and have a mermaid on them. In one village they had all bought from him, and examined my credentials very narrowly, and were for locking me in the pound as an impostor. I have given his description to the constables, one of whom had taken two shares.

      I do not think that there is anything more to be got in this direction, unless the lambing is very good. I shall rest the mule here until Monday and come down by the salt road. Please to have my account ready, and to remember that we agreed on so much a day and so much in the hundred, and not, as your clerk seemed to think, whichever is less. I have eaten the orange. If the partners want me to try the hill villages they must supply another, and a stick for the dogs.
    es: |
      Al escribano Illescas, en su mesa. Señor, he recorrido todas las aldeas y calles apartadas que caen en la jurisdicción de la villa, como me mandó, para tomar las puestas de quienes no pueden o no quieren bajar al pórtico. He tardado seis semanas, en una mula de alquiler que antes fue de un médico y se para en toda casa que tenga cerrados los postigos. Me han mordido dos veces, me han ofrecido matrimonio una, y me han tomado por la Inquisición más de las que quisiera. El dinero va con el portador, que no sabe lo que lleva.

      Me dio vuestra merced una arenga impresa, y la usé hasta el segundo vado, donde se mojó. Me ha ido mejor sin ella. A esta gente no le importa la gloria de la Corona ni la conversión de naciones remotas. Lo que quiere saber es quién más ha entrado, y con cuánto, y sobre todo si ha entrado cierto vecino. He aprendido a suspirar y decir que no me es lícito revelarlo, mirando mientras tanto al tejado del vecino. Espero que no sea pecado; a la armada le ha valido mucho.

      Lo más arduo ha sido explicar adónde van las naos. Muchos de aquí arriba no han visto el mar, aunque está a cinco horas, y lo tienen por una parte más ancha del río. Me he valido de una naranja y un alfiler. Un viejo lo siguió todo con atención y luego preguntó por qué, si el sitio está al otro lado, no cavábamos. Otro quería saber quién sostendría la naranja. Con todo, traigo a los siguientes, cada uno con su resguardo y advertido en debida forma.

      {register}

      Debo hablarle de los que no tomé. En un cortijo pasadas las caleras un hombre sacó el precio entero de su simiente, con la mujer detrás, en la puerta, callada, doblando y desdoblando un paño. Descubrí que me había dejado en la venta el papel que hacía al caso. Temo haber tenido olvidos parecidos en otras cuatro o cinco casas. Puede descontármelo de la comisión, pero algún día he de volver por este camino, salga como salga el viaje, y quisiera poder pedir un jarro de agua.

      Las negativas fueron casi todas por principio. Un molinero me dijo que si Dios quisiera que tuviésemos pimienta la habría puesto más cerca. El señor de la torre de Los Álamos, que no ha tenido unas calzas enteras desde el reinado pasado, me sentó a su mesa, me dio el único huevo y me explicó que un hidalgo no puede andar en tratos, aunque aceptaría una participación como regalo. Un ermitaño dijo que había renunciado al mundo y que no veía qué cambiaba porque resultase haber más.

      Varios han puesto condiciones, que les dije que no obligaban pero prometí trasladar. Uno quiere que su dinero vaya en la nao más grande, y otro en la que navegue detrás. Un colmenero pide que alguien se fije en cómo son allá las abejas. La mujer de un partícipe me siguió hasta la cancela para decirme que su hermano se embarcó hace diecinueve años, un hombre alto con una ceja partida, y que como la armada ha de ir a todas partes bien podrían estar a la mira. He escrito su nombre al dorso.

      Conviene que sepa que alguien ha andado parte del terreno antes que yo. Lo pintan grueso, con bonete colorado y muy hermosa voz, y ha ido vendiendo participaciones de la armada a la mitad de nuestro precio, con una medalla bendita de propina. Sus resguardos son mucho más vistosos que los nuestros y llevan una sirena. En una aldea le habían comprado todos, y examinaron mis poderes con gran rigor, y querían encerrarme en el corral del concejo por impostor. He dado sus señas a los cuadrilleros, uno de los cuales había tomado dos.

      No creo que quede más que sacar por este lado, a menos que venga muy buena la paridera. Dejaré descansar aquí la mula hasta el lunes y bajaré por el camino de la sal. Tenga a bien preparar mi cuenta, y recuerde que convinimos un tanto por día y un tanto por ciento, y no, como parecía creer su escribiente, lo que resulte menor. Me he comido la naranja. Si los socios quieren que pruebe en los pueblos de la sierra, habrán de darme otra, y un palo para los perros.
