- role: routine
  kind: {en: daybook, es: libro de jornales}
  date: 1530-06-29
  days: 75
  register: yard_work
  title: {en: "Daybook of the foreman at the opening of the yard", es: "Libro de jornales del capataz al abrirse el astillero"}
  summary:
    en: Clearing the old slip, hiring hands and setting the rules of work.
    es: Limpieza de la grada vieja, ajuste de oficiales y reglas del trabajo.
  text:
    en: |
      This book is kept by me, Martín Goiri, foreman under Master Lezama, who took me on because I can shout and write and seldom confuse the two. When we were given the key of the yard it had been shut for six years, and the key was not needed, the gate having been taken for firewood. There was a fig tree growing through the slip. A family of basket makers was living in the saw pit, very comfortably, under a roof made from half a boat, and they showed me a paper from a dead alderman which they believed to be a title and which proved to be a recipe for the gout.

      We moved them to the drying ground with their roof and gave them the order for all our baskets, so that there was no ill feeling. The fig tree gave more trouble. Its roots had gone down among the piles and lifted the whole foot of the slip by a hand, and the master would not hear of building on a crooked bed, saying that a hull remembers it all her life. We dug for nine days in black mud that took the boots off our feet. At the bottom we found an anchor of a pattern that nobody had ever seen, and the master has hung it over his door.

      Hands have been coming in from as far as the mountains, since it got about that wages here are paid on Saturday in coin. I try each one by giving him an adze and a piece of oak and going away. If when I come back he is talking, I do not take him. Those who bring their own tools get more than those who use ours, and boys get their dinner and whatever they can learn. I have had to refuse a number of persons sent with letters from gentlemen, among them one who was described as having a natural gift for supervision.

      The rules have been read aloud and are these. Work begins when one can tell a white thread from a tarred one and ends at the evening bell. There is half an hour for bread and an hour at noon. No fire is to be lit except in the three places that I have ringed with stones. Chips shorter than a forearm belong to the man who made them and may be carried home; and because I have already seen a good plank being turned into such chips behind the shed, I give notice that I shall be standing at the gate every night with my forearm.

      What has been done since Easter week, and what it has cost, I enter below, one line for each job as it was finished and passed. Much of it is making ready and laying by, for we must have gear in hand before the great timbers come down the river. The master says that a yard is like a kitchen, in which the dinner is the least part of the work.

      {register}

      There has been one quarrel worth recording, between the sawyers and the smiths, over which of them should walk first in the Corpus procession. It began with words and went on with mallets. I stopped a day's pay from both sides and have settled that they shall walk abreast, the street being wide enough if nobody swings his arms. One man has lost the top of a thumb, not in the quarrel but in showing another how it had gone, and is to be kept on at light work until it has skinned over, since he has five children.

      The neighbours complain of the smoke, the noise and the language. The nuns on the hill have sent down to say that they can hear every word in their choir, and that the younger sisters have begun to ask what some of them mean. I have spoken to the men, who were much abashed, and it is agreed that during the hours of the office anyone who hits his hand shall cry out the name of a fish. This has answered fairly well, although a stranger passing the wall would take us for a market.

      Today being Saint Peter's, there is no work, and I have used the quiet to add up these pages and walk round by myself. The slip is true, the pit is dry, the forge draws, and the blocks are laid in a row with nothing on them yet. It is the time that I like best in any building, when she has no faults. We need more rope, a second grindstone and a dog that barks at thieves and not at the master, and I shall put in for all three on Monday.
    es: |
      Llevo este libro yo, Martín Goiri, capataz del maestro Lezama, que me tomó porque sé gritar y sé escribir y pocas veces confundo lo uno con lo otro. Cuando nos dieron la llave del astillero llevaba seis años cerrado, y la llave no hizo falta, porque se habían llevado el portón para leña. Crecía una higuera en mitad de la grada. En el foso de aserrar vivía muy a gusto una familia de cesteros, bajo un techo hecho con media barca, y me enseñaron un papel de un regidor difunto que ellos tenían por título y resultó ser una receta para la gota.

      Los mudamos al secadero con su techo y les encargamos todas nuestras espuertas, de modo que no hubo rencor. Más guerra dio la higuera. Había metido las raíces entre los pilotes y levantado un palmo todo el pie de la grada, y el maestro no quiso ni oír hablar de armar sobre cama torcida, porque dice que un casco se acuerda de ello toda la vida. Cavamos nueve días en un fango negro que nos sacaba las botas de los pies. En el fondo apareció un ancla de hechura que nadie había visto, y el maestro la ha colgado sobre su puerta.

      Va llegando gente hasta de la sierra, desde que corrió la voz de que aquí se paga el sábado y en moneda. A cada uno lo pruebo dándole una azuela y un trozo de roble y marchándome. Si cuando vuelvo está hablando, no lo tomo. Los que traen herramienta propia ganan más que los que usan la nuestra, y los aprendices, la comida y lo que puedan aprender. He tenido que despedir a varios que venían con cartas de caballeros, entre ellos uno de quien se decía que tenía un don natural para vigilar a los demás.

      Las reglas se han leído en voz alta y son estas. Se empieza cuando se distingue un hilo blanco de uno alquitranado y se acaba al toque de oración. Hay media hora para el pan y una a mediodía. No se enciende lumbre sino en los tres sitios que he cercado de piedras. Las astillas más cortas que un antebrazo son de quien las hizo y puede llevárselas a casa; y como ya he visto detrás del tinglado convertir una buena tabla en tales astillas, aviso que estaré todas las noches en la puerta con mi antebrazo.

      Lo hecho desde la semana de Pascua, y lo que ha costado, lo asiento abajo, un renglón por cada tarea según se acabó y se dio por buena. Mucho es prevenir y guardar, pues hemos de tener el avío a mano antes de que bajen por el río los maderos grandes. Dice el maestro que un astillero es como una cocina, donde la comida es lo de menos.

      {register}

      Ha habido una pendencia digna de memoria, entre aserradores y herreros, sobre quiénes habían de ir delante en la procesión del Corpus. Empezó con palabras y siguió con mazos. Quité un jornal a los dos bandos y he dispuesto que vayan a la par, pues la calle da para ello si nadie bracea. Un hombre ha perdido la yema del pulgar, no en la pendencia, sino enseñando a otro cómo había sido, y se le mantendrá en faena liviana hasta que le encarne, porque tiene cinco hijos.

      Los vecinos se quejan del humo, del ruido y del lenguaje. Las monjas del cerro han mandado a decir que desde el coro se oye cada palabra, y que las hermanas más mozas han empezado a preguntar qué significan algunas. He hablado a la gente, que quedó muy corrida, y se ha acordado que en las horas del oficio quien se dé en la mano grite el nombre de un pescado. Va resultando bastante bien, aunque el forastero que pase junto a la tapia nos tomará por una lonja.

      Hoy, por ser San Pedro, no se trabaja, y he aprovechado el silencio para sumar estas hojas y dar una vuelta a solas. La grada está derecha, el foso seco, la fragua tira y los picaderos están puestos en fila sin nada encima todavía. Es el tiempo que más me gusta de cualquier obra, cuando no tiene defectos. Nos hacen falta más cabo, otra piedra de amolar y un perro que ladre a los ladrones y no al maestro, y el lunes pediré las tres cosas.
- role: routine
  kind: {en: account, es: cuenta}
  date: 1530-12-20
  days: 70
  register: yard_work
  title: {en: "Account of the yard clerk for the wet months", es: "Cuenta del escribiente del astillero por los meses de aguas"}
  summary:
    en: Wages paid during the autumn rains, a flood in the timber pond and some pilfering.
    es: Jornales pagados durante las lluvias de otoño, una riada en la poza de la madera y algunas sisas.
  text:
    en: |
      To the treasurer Fadrique Osorio, from the clerk whom he placed in the yard to be his eyes, and who has had a cold in them since October. Your worship writes that the weekly sums have not fallen although the days have shortened, and desires to know how men can be paid the same for less daylight. I put the question to the foreman in those words. I will not give his answer in his own, but the sense of it was that wet oak weighs more than dry, and that your worship is invited to come and lift some at any hour that may be convenient.

      It has rained on all but seven days of the period. The frames of the new vessel stand up on the slip like the ribs of something that the dogs have finished with, and the water runs down them and into the sleeves of those who work below. We have rigged old sails over the after part, and whatever can be done under a roof has been brought into the long shed, where ropemakers, sawyers and smiths are all on top of one another. My own desk is a cask in the corner. I mention this to explain the tar upon the second leaf, and the footprint upon the third.

      On the night of Saint Martin the river came over the wall of the timber pond and set the whole stock swimming. The watchman rang the bell, and some forty men turned out of their beds unasked and stood up to their chests in the dark, passing ropes round the logs. We lost five, of which three have been found in a cabbage field and one in the porch of a chapel, where the hermit regards it as sent to him. I gave out wine and a hot breakfast afterwards on my own authority, and if the item is disallowed I should like to be the one who does not tell them.

      The ordinary payments follow. Each was made at my cask into the workman's own hand, before the foreman, and those who cannot sign have made their marks in my rough book: a fish, a ladder, an axe, and in one case something which I have asked the man to change. Where two sums differ for what seems the same labour, it is because of the distance that the stuff had to be carried through the mud.

      {register}

      Your worship asks particularly about pilfering. It exists. Nails leave the yard in hats, in loaves and in the hollow of a wooden leg; tallow leaves it inside the workmen, who spread it on their bread. I have noticed that several houses in the lane have new doors of a remarkable thickness. I had a search made at the gate on two evenings, which yielded goods to about the value of the time lost in searching, and on the morning after each, work went so slowly and so correctly that the master begged me to be less zealous until the planking is on.

      A graver matter is the hemp. The last lot was fair and bright on the outside of the bales and within was half tow and sweepings, damped to make up the weight. I have refused it, and the dealer has been to see me twice, the first time with a lawyer and the second with a ham. I enclose the lawyer's paper. The ham I could not enclose, and as it would not have kept until your worship's instructions arrived, I had it divided among the spinners who discovered the fraud. The bales are still here and are beginning to steam.

      The lady Leonor de Arrieta came on foot last week without sending word, in pattens, and stayed three hours. She asked the price of everything and in most cases knew it already. She found an error of a few coins in my October page, in our favour, and made me correct it, saying that a book which can be wrong one way can be wrong the other. Before leaving she stood for some time under the bows looking upward, and asked the master whether that was really all that there would be between the men and the water. He said that there would also be paint.

      The yard will shut from Christmas Eve until the day after the Innocents, with two watchmen on double pay. It is the custom to give each hand a measure of chestnuts and a candle, and I have ordered these, believing it cheaper than what happens in yards where the custom is dropped. I shall need a fresh supply of small coin by Epiphany, as the last bag was all in large pieces and I have had to pay men in pairs and leave them to fight it out. I should also be grateful for a brazier.
    es: |
      Al tesorero Fadrique Osorio, del escribiente que puso en el astillero para ser sus ojos, y que los tiene acatarrados desde octubre. Escribe vuestra merced que las sumas semanales no han bajado aunque han menguado los días, y desea saber cómo se paga lo mismo por menos luz. Hice la pregunta al capataz con esas palabras. No daré la respuesta con las suyas, pero el sentido fue que el roble mojado pesa más que el seco, y que queda vuestra merced convidado a venir a levantar un poco a la hora que mejor le acomode.

      Ha llovido todos los días menos siete. Las cuadernas de la nao nueva se alzan en la grada como el costillar de algo que han dejado los perros, y el agua les escurre y se mete por las mangas de los que trabajan debajo. Hemos tendido velas viejas sobre la parte de popa, y cuanto puede hacerse bajo techo se ha traído al tinglado largo, donde cordeleros, aserradores y herreros andan unos encima de otros. Mi escritorio es una pipa en un rincón. Lo digo para explicar el alquitrán de la segunda hoja y la pisada de la tercera.

      La noche de San Martín saltó el río la tapia de la poza y puso a nadar toda la madera. Tocó el guarda la campana, y unos cuarenta hombres dejaron la cama sin que nadie se lo pidiera y estuvieron a oscuras con el agua al pecho, pasando cabos a los troncos. Perdimos cinco, de los cuales tres han aparecido en un campo de berzas y uno en el portal de una ermita, cuyo ermitaño lo tiene por enviado del cielo. Di después vino y almuerzo caliente por mi propia autoridad, y si no se me pasa la partida, quisiera no ser yo quien se lo diga.

      Siguen los pagos ordinarios. Todos se hicieron sobre mi pipa, en mano del oficial y delante del capataz, y los que no saben firmar han puesto su señal en mi borrador: un pez, una escala, un hacha y, en un caso, algo que he rogado al interesado que cambie. Donde dos sumas difieren por lo que parece igual trabajo, es por el trecho que hubo que llevar el material por el barro.

      {register}

      Pregunta vuestra merced en particular por las sisas. Las hay. Los clavos salen del astillero en sombreros, en hogazas y en el hueco de una pata de palo; el sebo sale dentro de los oficiales, que lo untan en el pan. He notado que varias casas del callejón estrenan puertas de un grosor notable. Mandé registrar a la salida dos tardes, con lo que se cobró género por valor del tiempo perdido en registrar, y a la mañana siguiente se trabajó tan despacio y tan por sus reglas que el maestro me suplicó menos celo hasta que esté puesta la tablazón.

      Más grave es lo del cáñamo. La última partida venía rubia y lustrosa por fuera de las balas, y por dentro era la mitad borra y barreduras, humedecidas para dar el peso. La he rechazado, y el tratante ha venido a verme dos veces, la primera con un letrado y la segunda con un jamón. Remito el papel del letrado. El jamón no he podido remitirlo, y como no habría aguantado hasta llegar las instrucciones de vuestra merced, lo repartí entre los hiladores que descubrieron el engaño. Las balas siguen aquí y empiezan a echar vaho.

      Doña Leonor de Arrieta vino a pie la semana pasada sin avisar, en chapines, y se estuvo tres horas. Preguntó el precio de todo y casi siempre lo sabía ya. Halló en mi plana de octubre un yerro de unas monedas a nuestro favor, y me lo hizo enmendar, diciendo que libro que yerra hacia un lado puede errar hacia el otro. Antes de irse se quedó un rato bajo la proa mirando hacia arriba, y preguntó al maestro si de veras era aquello todo lo que habría entre los hombres y el agua. Él dijo que habría también pintura.

      El astillero cerrará desde Nochebuena hasta pasados los Inocentes, con dos guardas a paga doble. Es costumbre dar a cada oficial una medida de castañas y una vela, y las he encargado, por creerlo más barato que lo que sucede en los astilleros donde la costumbre se quita. Para Reyes necesitaré moneda menuda, pues el último talego vino todo en piezas gruesas y he tenido que pagar a los hombres por parejas y dejar que se entendieran. Agradecería también un brasero.
- role: routine
  kind: {en: survey, es: reconocimiento}
  date: 1531-01-24
  days: 6
  register: hull_survey
  title: {en: "Survey of the Golondrina on the mud berth", es: "Reconocimiento de la Golondrina en el fangal"}
  summary:
    en: Nuño Ferreira goes over the smallest hull before taking charge of her.
    es: Nuño Ferreira recorre el casco más pequeño antes de hacerse cargo de él.
  text:
    en: |
      I, Nuño Ferreira, having been offered the place of master in the Golondrina, said that I would give my answer when I had seen her with her skirts lifted, and this is what I saw. I have been drowned once already, as near as makes no matter, in a vessel that I took on another man's word because she had a pretty stern. Since then I do my own looking. I had her laid on the mud below the lime kilns at the last springs, and spent six tides in and under her with a borrowed mallet, a candle, and a boy to pull me out by the feet.

      She is the least of the five and was built for the sardine, somewhere to the west, by people who used no drawings and were seldom wrong. Her two sides are not quite alike. She is fuller to larboard by about the thickness of a hand, and I am told that she goes better on one tack accordingly and that her old skipper planned his life so as to be mostly on it. She draws so little that she could follow a duck up a ditch, and that is what she is wanted for: to go ahead of the others into places where nobody knows the depth, and find it out.

      I began outside, at the stem, and worked aft along one side and forward along the other, striking every plank at each pace. Good wood answers briskly, like a man with nothing on his conscience; bad wood says the same thing, but a moment late. Wherever I had a late answer I put in the knife. Then I had the ballast thrown out, which cannot have been done since she was launched, for we found in it a spoon, a dog's collar and the scales of more sardines than there are Christians, packed as hard as slate and stinking beyond all description.

      Inside I went on my belly from the forepeak to the well, and afterwards had the hatches put on and sat in the dark at noon to see where the day came in. It came in at more places than I had hoped and fewer than I have known. The boy wrote down what I called out, on a shingle, and the yard clerk has made a fair copy and taken out the oaths. The things are in no order but that in which I came upon them, going back and forth as the tide allowed.

      {register}

      A landsman reading that list would think that she was fit only for the baker's oven, but I would undertake to make as long a one for any vessel afloat, or for the landsman himself. What matters is that the backbone is good and that she has not lost her shape. I stretched a line from stem to stern and measured down from it, and she has not drooped at the ends by so much as a finger. Whoever had her was poor and could not afford paint, but he washed her with salt water every day of his life, and that is worth more than paint.

      I ask for these changes. Her sides should be raised by one plank, since she was meant to run home when it blew and there will be no home to run to. The great hatch, which was made wide for shooting fish, should be closed in to half its size. She needs a second pump, a proper hearth in place of the box of sand, and some kind of kennel aft where a man can look at a chart without its blowing away. I do not want the gun that has been allotted to her bows, which will only make her dig; give me its weight in cable.

      Master Lezama came by on the last day and looked over my list, and we disagreed about one knee and went and had some wine. He says that he can spare me four men after Candlemas. He also told me privately that of all the five she is the one that he would choose to be in among rocks and the last that he would choose in the open sea, and asked whether I had thought about that. I said that I had a wife who had gone into the question very fully, and that the pay was a master's pay whatever the size of the deck.

      My answer, therefore, is that I will take her, provided that the work above is done and that I may pick my own boatswain. She was floated off this morning and I sculled round her a few times at a distance, as one does. She sits on the water very lightly, with her head a little up, as though she had heard something. There is an old swallow's nest under the break of the deck, from which I suppose she had her name, and I have told the caulkers that they are to work round it.
    es: |
      Yo, Nuño Ferreira, habiéndoseme ofrecido la plaza de maestre de la Golondrina, dije que daría mi respuesta cuando la hubiese visto con las faldas alzadas, y esto es lo que vi. Ya me ahogué una vez, o tan cerca que lo mismo da, en un barco que tomé fiado de palabra ajena porque tenía la popa bonita. Desde entonces miro yo. La hice varar en el fango, más abajo de las caleras, en las últimas aguas vivas, y pasé seis mareas dentro y debajo de ella con un mazo prestado, una candela y un muchacho para sacarme por los pies.

      Es la menor de las cinco y se hizo para la sardina, hacia poniente, por gente que no usaba trazas y pocas veces erraba. Sus dos costados no son del todo iguales. Es más llena de babor, como el grueso de una mano, y me dicen que por eso anda mejor de una vuelta, y que su antiguo patrón ordenaba su vida para ir casi siempre de ella. Cala tan poco que podría seguir a un pato por una acequia, y para eso la quieren: para ir delante de las otras por donde nadie sabe el fondo, y averiguarlo.

      Empecé por fuera, en la roda, y fui hacia popa por una banda y hacia proa por la otra, golpeando cada tabla a cada paso. La madera buena contesta pronto, como hombre de conciencia limpia; la mala dice lo mismo, pero un instante después. Donde tardó la respuesta metí el cuchillo. Luego mandé echar fuera el lastre, cosa que no debió de hacerse desde que la botaron, pues hallamos en él una cuchara, un collar de perro y escamas de más sardinas que cristianos hay, apretadas como pizarra y con un hedor que no se puede encarecer.

      Por dentro fui a rastras desde el pique hasta la sentina, y después hice cerrar las escotillas y me senté a oscuras a mediodía para ver por dónde entraba la luz. Entraba por más sitios de los que esperaba y por menos de los que he conocido. El muchacho apuntó en una tablilla lo que yo cantaba, y el escribiente del astillero lo ha puesto en limpio quitando los juramentos. No llevan las cosas más orden que aquel en que las topé, yendo y viniendo según dejaba la marea.

      {register}

      Un hombre de tierra que lea esa lista pensará que no vale sino para el horno del panadero, pero yo me obligo a hacer otra tan larga de cualquier barco que flote, o del mismo hombre de tierra. Lo que importa es que el espinazo es bueno y que no ha perdido la figura. Tendí un cordel de proa a popa y medí desde él, y no se ha caído de los extremos ni un dedo. Quien la tuvo era pobre y no podía pagar pintura, pero la baldeó con agua salada todos los días de su vida, y eso vale más que la pintura.

      Pido estas mudanzas. Que se le alcen los costados una tabla, porque se hizo para correr a casa cuando ventaba y no habrá casa adonde correr. Que la escotilla mayor, que es ancha para vaciar pescado, se reduzca a la mitad. Necesita otra bomba, un fogón de verdad en vez del cajón de arena, y alguna perrera a popa donde se pueda mirar una carta sin que se vuele. No quiero el tiro que le han señalado para la proa, que solo la hará hocicar; denme su peso en cable.

      El maestro Lezama pasó el último día y repasó mi lista, y disentimos sobre una curva y nos fuimos a tomar vino. Dice que podrá darme cuatro hombres pasada la Candelaria. Me dijo también en confianza que de las cinco es la que escogería para verse entre piedras y la última que escogería en mar abierta, y me preguntó si lo había pensado. Le dije que tengo una mujer que ha estudiado la cuestión muy por extenso, y que el sueldo de maestre es el mismo sea cual sea la cubierta.

      Mi respuesta es, pues, que la tomo, con tal que se haga la obra dicha y pueda yo escoger contramaestre. Esta mañana la pusieron a flote y le di unas vueltas de lejos con el bote, como se suele. Se asienta en el agua muy ligera, con la cabeza un poco alta, como si hubiera oído algo. Bajo el saltillo de la cubierta hay un nido viejo de golondrina, del que supongo le vino el nombre, y he dicho a los calafates que trabajen alrededor sin tocarlo.
- role: routine
  kind: {en: letter, es: carta}
  date: 1531-05-16
  days: 50
  register: yard_work
  title: {en: "Letter of the mistress of the sail loft, with the spring wage list", es: "Carta de la maestra del obrador de velas, con los jornales de primavera"}
  summary:
    en: A sailmaker's widow reports on canvas and cordage, and asks for her women to be paid.
    es: La viuda de un velero da razón de lonas y cordaje y pide que se pague a sus oficialas.
  text:
    en: |
      To the captain-general, from Mari Sánchez de Urquiza, who has the loft over the long shed. You will have been told that the sails are being made by my husband, and so it says in the contract; but he has been dead since Lent, and for ten years before that he could not see to thread a needle, so that you will find no difference in the work. I write because the clerk, who knows this perfectly well, now says that he cannot pay a dead man and cannot pay me, and has been keeping the money in a separate bag until the difficulty shall have cleared up by itself.

      I have sixteen women on the floor, most of them wives or widows of seamen, which is the best guarantee that you could have, for each of them sews as if her own were going to be under it. We chalk the shape on the boards and lay the cloths to it, and we give the seams a little more lap toward the head and foot, so that the sail shall have a belly where it is wanted and not where it pleases. There are no rules for this. My husband's father knew it, and I watched him, and I have a girl of twelve who is watching me.

      The northern canvas is good, close and even, and breaks needles. That which was got cheaply through the treasurer's friend is another thing: it has been stiffened with paste to make it feel stout, and when I put a piece in the washtub it came out like a cheesecloth. I will not put it in any sail that has to hold wind. I am making it up into awnings, bread bags and those long narrow sacks that every vessel takes and nobody orders by name, and of which I have been told to supply more than I liked to hear.

      So that you may see how others are treated, I have had my nephew copy the yard's pay list for these seven weeks from the board by the gate. You will find there every man who has carried a sack or swept up a shaving, all paid to the day, and I do not grudge it them. You will even find some sewing, which is what the men do on the coarse work downstairs. What you will not find, if you read it from top to bottom, is the name of one woman.

      {register}

      Now as to the crosses. The painter wishes to put them on in oil, very large and red, and I am against it, since oil rots the cloth and the sail will go first exactly in the shape of the cross, which would be taken for a sign. I propose to have them done in ochre and buttermilk, which will fade in a year and do no harm. I have also marked each bonnet and the foot of its sail with the letters of the Ave Maria, one to every tenth eyelet, so that the men can lace them together rightly in the dark even if they cannot read, provided that they can pray.

      I should be obliged if you would speak to the ropemakers, who send me bolt rope laid so hard that it is like sewing cloth to a poker. It ought to be soft and only lightly tarred, and should be stretched for a week with a stone on it before it comes up my stairs. Otherwise the rope gives and the canvas does not, and the first good breeze will tear the one from the other, and it will be said on the far side of the world that the women of San Telmo cannot sew. I have told them so myself, but they are men who walk backward all day and it has affected their understanding.

      When the sails are yours, do not let them be put away damp, not for one night, however tired the people are. Have them out and shaken whenever the sun shines, and keep a cat in the locker. A small hole should be darned on the day that it is seen. I am putting in with each suit a bag of twine, wax and patches cut from the same bolt, and if you will send me two sensible lads from each vessel I will teach them a flat seam and a round one for nothing, in the evenings, so long as they keep their hands to the canvas.

      The mainsail of your flagship will be finished on Friday, and is the largest that I have ever had on the floor; we have had to turn up one corner to get the door open. It is the custom for the owner to come and put in the last stitch and pay for cakes. I hope that you will come, and that you will bring the clerk with you, and his separate bag. If it is not convenient I shall quite understand, and the sail can stay where it is, for there is no way of getting it down the stairs that I do not know better than anyone.
    es: |
      Al capitán general, de Mari Sánchez de Urquiza, que tiene el obrador de encima del tinglado largo. Le habrán dicho a vuestra merced que las velas las hace mi marido, y así reza el contrato; pero está muerto desde la Cuaresma, y diez años antes ya no veía para enhebrar, de modo que no hallará diferencia en la labor. Escribo porque el escribiente, que lo sabe muy bien, sale ahora con que no puede pagar a un difunto ni puede pagarme a mí, y va guardando el dinero en un talego aparte hasta que la dificultad se aclare sola.

      Tengo dieciséis mujeres en el suelo, las más casadas con marineros o viudas de ellos, que es la mejor fianza que se puede pedir, pues cada una cose como si el suyo fuera a ir debajo. Trazamos la figura con tiza en las tablas y tendemos sobre ella los paños, y damos a las costuras algo más de solapa hacia el grátil y el pujamen, para que la vela haga bolsa donde conviene y no donde se le antoje. Para esto no hay reglas. Lo sabía mi suegro, y yo lo miraba, y tengo una niña de doce años que me está mirando a mí.

      La lona del norte es buena, tupida y pareja, y rompe agujas. La que se sacó barata por el amigo del tesorero es otra cosa: la han engrudado para que parezca recia, y cuando metí un retal en la artesa salió como paño de colar queso. No la pondré en vela que haya de aguantar viento. Con ella hago toldos, sacos de pan y esas talegas largas y estrechas que todo barco lleva y nadie encarga por su nombre, y de las que me han pedido más de las que me gustó oír.

      Para que vea cómo se trata a otros, he hecho que mi sobrino copie de la tabla del portón los jornales del astillero de estas siete semanas. Allí hallará a todo el que ha cargado un saco o barrido una viruta, pagados al día, y no se lo envidio. Hasta hallará algo de costura, que es la basta que hacen abajo los hombres. Lo que no hallará, aunque la lea de arriba abajo, es el nombre de una sola mujer.

      {register}

      Vamos a las cruces. El pintor quiere ponerlas al óleo, muy grandes y coloradas, y yo me opongo, porque el aceite pudre el paño y la vela se irá primero justamente en figura de cruz, lo cual se tomaría por señal. Propongo que se den con almagre y suero, que se borra en un año y no hace daño. He marcado también cada boneta y el pie de su vela con las letras del avemaría, una cada diez ollaos, para que la gente las empalme bien a oscuras aunque no sepa leer, con tal que sepa rezar.

      Le agradecería que hablase a los cordeleros, que me mandan la relinga tan dura que es como coser paño a un atizador. Ha de ser blanda y con poco alquitrán, y estirarse una semana con una piedra antes de subir mi escalera. Si no, el cabo da de sí y la lona no, y la primera brisa fresca arrancará lo uno de lo otro, y se dirá al otro lado del mundo que las de San Telmo no saben coser. Ya se lo he dicho yo, pero son hombres que andan todo el día hacia atrás y les ha tocado al entendimiento.

      Cuando las velas sean suyas, no deje que se guarden húmedas ni una noche, por cansada que esté la gente. Sáquenlas y sacúdanlas siempre que haga sol, y tengan un gato en el pañol. El agujero chico se zurce el día en que se ve. Pongo con cada juego una bolsa de hilo, cera y remiendos de la misma pieza, y si me envía dos mozos de seso de cada nao les enseñaré de balde la costura llana y la redonda, por las tardes, siempre que tengan las manos en la lona.

      La mayor de su capitana quedará acabada el viernes, y es la más grande que he tenido en el suelo; ha habido que doblarle un puño para abrir la puerta. Es costumbre que el dueño venga a dar la última puntada y pague las rosquillas. Espero que venga, y que traiga consigo al escribiente, con su talego aparte. Si no le acomoda lo entenderé muy bien, y la vela puede quedarse donde está, pues no hay manera de bajarla por la escalera que no sepa yo mejor que nadie.
- role: routine
  kind: {en: account, es: cuenta}
  date: 1531-07-10
  days: 45
  register: yard_work
  title: {en: "Closing account of the master rigger", es: "Cuenta final del maestro de aparejar"}
  summary:
    en: Stepping the masts, a trial in the river and the last jobs paid for in the yard.
    es: La arboladura, una prueba en el río y las últimas faenas pagadas en el astillero.
  text:
    en: |
      Account rendered by Jácome Genovés, rigger, who was hired to put the masts into the new vessel and overhaul those of the other four, and who, the foreman being in bed with his back, has had the whole yard on his hands for the last six weeks. I am not used to writing more than a receipt, and I ask that the reader go by the sense. The work is finished, so far as such work ever is. Everything that ought to stand is standing and everything that ought to run will run, and what remains is the kind of thing that seamen like to alter for themselves so as to have something to say against the rigger.

      The great mast came from the north by sea, towed behind a hulk, and had a colony of mussels on it that we ate. It is one tree at the heart with four lesser pieces laid round it, and bound at every yard of its length with turns of rope nailed down. To lift it we set up two spars like a pair of compasses on the deck and took the fall to a capstan on the quay, with thirty men and a fiddler. I allow no talking while a mast is in the air. It hung for a moment over the hole, turning a little, and then went down into the step as a foot goes into an old shoe.

      Under the heel the master put a silver coin, as is right. I learn that the treasurer's clerk has asked whether this should be entered as an expense or as a deposit, seeing that it could in principle be got back. I leave that to the learned. The shrouds were set up three times, with a week between, because new hemp stretches, and they will have to be set up again in the first hot weather and eased in the first cold. I have told this to all five boatswains, and each replied that he was setting up shrouds when I was in my cradle.

      In the older vessels I found the usual things. One had a topmast that was held in its place chiefly by paint. In another the halyard had been rove the wrong way through its block, it may be for years, and the people had simply grown stronger. I have made the leads alike in all five, so that a man shifted from one to another by night will find the same rope under his hand in the same place. Meanwhile the yard went on making spare stuff for the voyage and finishing the boats, and I give the payments as they fell.

      {register}

      On the Saturday after Saint John we took the flagship down the river as far as the bar and back, to try her, with the yard hands for seamen and a good many of their families for ballast. She gathers way slowly and keeps it long. She will lie about six points and a half from the wind if she is humoured, and comes round without fuss provided that the mizzen is attended to. We carried away nothing but a hat. The chief pilot steered for an hour without a word and at the end patted the tiller twice, which those who know him say is a great deal.

      I found her a trifle tender when the wind came over the point, and have advised some more stone in the bottom before the casks go in. It is better to do it now than to trust to the weight of the food, which will be eaten, so that she would grow more ticklish just as the men grew less able to manage her. I have also had the main top made smaller than the captain-general wished. He had seen one in a picture with six soldiers in it. I took him up to ours on a day with a little swell, and he came down of my opinion.

      One man fell during the work, from the fore yard, and had the luck to go into the river between the side and the quay, where there was just room for him. He has asked to be paid for the rest of that day, and I think that he should be. There is left over some short rope, a quantity of blocks with split shells, and the two spars that we used for lifting. The hands say that by custom these are theirs and the clerk says that they are the King's; while the point was being argued the things have gone, so that it need not be decided.

      The men are to be paid off on Saturday, except a dozen who stay until the sailing. Some have signed for the voyage, having grown fond of what they made, and I have not tried to stop them, although I was once as far as the gold coast myself and know what I know. For my own fee I ask what was agreed and no present. I shall be on the mole on the day, and if anything aloft goes wrong before they are out of sight I do not wish to be spoken to; after that it is weather.
    es: |
      Cuenta que da Jácome Genovés, aparejador, a quien se ajustó para arbolar la nao nueva y recorrer los palos de las otras cuatro, y que, por estar el capataz en cama de los riñones, ha tenido a su cargo todo el astillero estas seis semanas. No acostumbro escribir más que recibos, y pido al lector que vaya al sentido. La obra está acabada, hasta donde se acaban tales obras. Todo lo que ha de estar firme lo está y todo lo que ha de correr correrá, y lo que queda es de aquello que los marineros gustan de mudar por sí para tener algo que decir del aparejador.

      El palo mayor vino del norte por mar, a remolque de una urca, y traía un criadero de mejillones que nos comimos. Es de un solo árbol en el alma, con cuatro piezas menores alrededor, y va ceñido a cada vara con vueltas de cabo clavadas. Para izarlo armamos en cubierta dos perchas a modo de compás y llevamos la tira a un cabrestante del muelle, con treinta hombres y un rabelero. No consiento que se hable mientras hay un palo en el aire. Quedó un momento sobre la fogonadura, girando un poco, y bajó a la carlinga como entra el pie en un zapato viejo.

      Bajo la coz puso el maestro una moneda de plata, como es debido. Sé que el escribiente del tesorero ha preguntado si debe asentarse como gasto o como depósito, visto que en rigor podría recobrarse. Lo dejo a los letrados. Los obenques se tesaron tres veces, de semana en semana, porque el cáñamo nuevo da de sí, y habrá que tesarlos otra con los primeros calores y aflojarlos con los primeros fríos. Se lo he dicho a los cinco contramaestres, y cada uno me respondió que él ya tesaba obenques cuando yo estaba en la cuna.

      En las naos viejas hallé lo de siempre. Una tenía un mastelero que se sostenía principalmente por la pintura. En otra la driza estaba pasada al revés por su motón, acaso desde hacía años, y la gente se había limitado a criar más fuerza. He puesto la maniobra igual en las cinco, para que quien pase de noche de una a otra halle el mismo cabo en el mismo sitio. Entretanto el astillero siguió labrando respetos para el viaje y acabando los bateles, y doy los pagos según cayeron.

      {register}

      El sábado después de San Juan bajamos la capitana hasta la barra y volvimos, por probarla, con los del astillero por marineros y buena parte de sus familias por lastre. Tarda en tomar arrancada y la conserva mucho. Ciñe a unas seis cuartas y media si se la contempla, y vira sin melindres con tal que se atienda a la mesana. No se nos llevó el viento más que un sombrero. El piloto mayor gobernó una hora sin decir palabra y al cabo dio dos palmadas a la caña, lo cual, según quienes lo conocen, es mucho.

      La hallé algo celosa cuando entró el viento por la punta, y he aconsejado más piedra en el plan antes de meter las pipas. Más vale hacerlo ahora que fiarse del peso de la comida, que se ha de comer, con lo que se iría poniendo más cosquillosa cuando menos pudiera la gente con ella. He hecho también la gavia más chica de lo que quería el capitán general. Había visto una en una pintura con seis soldados dentro. Lo subí a la nuestra un día de algo de mar, y bajó de mi parecer.

      Un hombre cayó durante la obra, de la verga del trinquete, y tuvo la suerte de dar en el río entre el costado y el muelle, donde cabía justo. Ha pedido que se le pague el resto de aquel día, y creo que se le debe. Sobran algunos chicotes, una porción de motones de caja rajada y las dos perchas con que izamos. Los oficiales dicen que por costumbre son suyos y el escribiente que son del Rey; mientras se discutía el punto han desaparecido, de modo que no hace falta resolverlo.

      El sábado se despide a la gente, salvo una docena que queda hasta la partida. Algunos se han alistado, por haber tomado cariño a lo que hicieron, y no he tratado de estorbarlo, aunque yo llegué una vez hasta la costa del oro y sé lo que sé. Por mi trabajo pido lo concertado y ningún regalo. Ese día estaré en el espigón, y si algo falla en lo alto antes de que se pierdan de vista no quiero que nadie me hable; de ahí en adelante, es cosa del tiempo.
- role: routine
  kind: {en: boatswain's book, es: cuaderno del contramaestre}
  date: 1531-10-28
  days: 40
  register: repairs
  title: {en: "Boatswain's book of the Santa Olalla in the hot latitudes", es: "Cuaderno del contramaestre de la Santa Olalla en las alturas calientes"}
  summary:
    en: What the sun did to decks and cordage, and the work found for idle hands.
    es: Lo que hizo el sol en cubiertas y jarcia, y la faena buscada a la gente ociosa.
  text:
    en: |
      The master has told me to keep a book of the work done about the vessel, so that it may be shown to the captain-general if he should ever have himself rowed across to ask. I am Ochoa de Ea, boatswain, and I have always kept such things in my head, where they took up less room. We are somewhere near the line and have been for longer than anybody intended. People suppose that a vessel wears out in bad weather and rests in a calm, but it is the other way about: wind holds everything steady, and without it she rolls from morning to night and saws herself to pieces.

      The sails hang and slap against the masts until the nap is beaten off them and one can see the sky through the middle cloths. Every rope is rubbing on some other rope. I go round twice a day with a boy and a bag of old canvas and put a bandage wherever I see a bright place, and by the next round the bandage is worn through. In the end I got leave to lower the main yard altogether, and it lies across the waist with the men's shirts drying on it, so that we look less like a vessel of the King's than like a back street.

      The sun is worse than the rolling. The pitch rises out of the deck seams in blisters and sticks to the feet, and the men carry it into their bedding and their food. Above the water the planks have shrunk until I can pass a coin between them, and I know very well what will come in there on the first day that we heel to a breeze. We wet the decks and sides at dawn, noon and dusk. The boat I have put overboard and filled, to keep her tight, and she follows us about with only her rim showing, like something that we had killed.

      There is another reason for finding work, which is that men with nothing to do begin to notice one another. I had two come to blows over the way in which one of them breathed. Since then I have seen to it that everyone has a job with a beginning and an end, and if there is none I go and loosen something. The jobs below are the honest ones, with the name of the man and how long he was about it; the times are longer than they would be at home, since nobody can hold iron between ten and three.

      {register}

      I have had a man over the side each week to look at the bottom, with another on the rail to look for sharks. He reports a green beard all along her, and under the stern a crop of those shellfish that grow on a stalk and are said to turn into geese. We have made a kind of great brush out of broom twigs between two boards, and drag it under her with ropes from either side. It brings off a good deal, and the small fish that come for the sweepings bring larger ones, so that it is the only task for which I have volunteers.

      She is not a vessel that anyone would fall in love with. She is short and bluff and was built for carrying wine along the coast, and her wood is of a pale, soft sort that takes a nail too easily for my liking. But she has no vices, she tells you in good time what she is going to do, and she is the only one of the five in which the smoke of the hearth does not blow into the cabin. The people of the flagship call her the Sow. I have forbidden our men to answer, except when the wind is such that it will carry.

      Of the boys, two are shaping well and can now make a long splice that I need not hide. The third is a notary's son who was sent to sea for his character, and who asks the reason of everything. I told him at first that the reason was the rope's end; but he asked me the other day why we coil with the sun and not against it, and I lay awake over it, and yesterday I had a coil made the other way in private to see. It kinked. I have told him that this is the reason, and he wishes to know why it kinks.

      We have used more tallow than was allowed for the whole passage to the next land, partly because it runs off as fast as it is put on. I need twine, and have sent to the Garza to offer fishhooks for some. This evening there was a dark line on the water to the south-east, and the feathers on the vane lifted and lay down again. I have said nothing, and have told the others to say nothing, but I have had the shirts taken off the main yard and the halyard laid along ready, as if by accident.
    es: |
      Me ha mandado el maestre llevar un cuaderno de lo que se trabaja a bordo, para enseñárselo al capitán general si algún día se hace traer a remo a preguntarlo. Soy Ochoa de Ea, contramaestre, y siempre he llevado estas cosas en la cabeza, donde abultaban menos. Estamos cerca de la línea desde hace más tiempo del que nadie pensaba. Cree la gente que una nao se gasta con el mal tiempo y descansa en la calma, y es al revés: el viento lo tiene todo sujeto, y sin él se balancea de la mañana a la noche y se va aserrando a sí misma.

      Las velas cuelgan y gualdrapean contra los palos hasta perder el pelo, y por los paños de en medio se ve el cielo. No hay cabo que no roce con otro. Hago la ronda dos veces al día con un paje y un saco de lona vieja, y pongo una venda dondequiera que veo brillo, y a la ronda siguiente la venda está pasada. Al fin me dieron licencia para arriar del todo la verga mayor, y ahí está atravesada en el combés con las camisas puestas a secar, de modo que más que nao del Rey parecemos un callejón.

      Peor que el balance es el sol. La brea sube de las costuras en ampollas y se pega a los pies, y la gente la lleva a la cama y a la comida. Del agua para arriba han encogido tanto las tablas que paso una moneda entre ellas, y bien sé lo que va a entrar por ahí el primer día que escoremos. Baldeamos cubiertas y costados al alba, a mediodía y al anochecer. El batel lo he echado al agua y anegado, para que no se abra, y nos sigue enseñando solo la borda, como cosa que hubiéramos matado.

      Hay otra razón para buscar faena, y es que los hombres sin quehacer empiezan a fijarse unos en otros. Dos se me vinieron a las manos por la manera de respirar de uno de ellos. Desde entonces cuido de que todos tengan una tarea con principio y fin, y si no la hay, voy y aflojo algo. Las de abajo son las de verdad, con el nombre de cada cual y lo que tardó; los tiempos son más largos que en nuestra tierra, porque de diez a tres no hay quien agarre un hierro.

      {register}

      Cada semana he echado un hombre al agua a mirar los fondos, con otro en la borda a mirar los tiburones. Dice que lleva una barba verde de punta a punta, y bajo la popa una cosecha de esos mariscos de rabo que cuentan que se vuelven gansos. Hemos hecho un como cepillo grande con ramas de escoba entre dos tablas, y se lo pasamos por debajo con cabos de una y otra banda. Arranca bastante, y los pececillos que acuden a las barreduras traen a otros mayores, así que es la única tarea para la que tengo voluntarios.

      No es nao de la que nadie se enamore. Es corta y chata, se hizo para llevar vino por la costa, y tiene una madera clara y blanda que admite el clavo con más facilidad de la que me gusta. Pero no tiene resabios, avisa con tiempo de lo que va a hacer, y es la única de las cinco en que el humo del fogón no se mete en la cámara. Los de la capitana la llaman la Marrana. He prohibido a los nuestros que contesten, salvo cuando el viento esté para que se oiga.

      De los pajes, dos van saliendo buenos y hacen ya una costura larga que no tengo que esconder. El tercero es hijo de escribano, lo embarcaron para enmendarle el carácter y pregunta la razón de todo. Al principio le dije que la razón era el rebenque; pero el otro día me preguntó por qué adujamos con el sol y no al contrario, y me quitó el sueño, y ayer mandé hacer a escondidas una aduja al revés por verlo. Tomó cocas. Le he dicho que esa es la razón, y ahora quiere saber por qué toma cocas.

      Llevamos gastado más sebo del que se nos dio hasta la próxima tierra, en parte porque escurre tan aprisa como se pone. Me falta hilo, y he enviado a la Garza a ofrecer anzuelos por un poco. Esta tarde había una raya oscura en el agua hacia el sudeste, y las plumas del cataviento se alzaron y volvieron a caer. No he dicho nada, y he dicho a los demás que no digan nada, pero he mandado quitar las camisas de la verga y dejar la driza tendida y lista, como por casualidad.
