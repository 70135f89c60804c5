- role: routine
  kind: {en: fishing book, es: libro de pesca}
  date: 1531-12-26
  days: 26
  register: foraging
  title: {en: "Nuño Ferreira's book of the seine and the drying racks", es: "Libro de Nuño Ferreira sobre el chinchorro y los secaderos"}
  summary:
    en: The master of the Golondrina tells of fishing, smoking and a Christmas dinner on the beach.
    es: El maestre de la Golondrina habla de pesca, ahumados y una comida de Navidad en la playa.
  text:
    en: |
      They have given me the fishing in this bay because I was born in a boat and smell of it, and I have not been so content since we left home. I, Nuño Ferreira, master of the Golondrina, have had under me the long net, three skiffs, and whatever men the other masters wished to be rid of. Among them were a notary's clerk, a trumpeter and a person who says that he was a fencing master. I have made them all walk backwards up a beach with a rope over their shoulders, and it has done them more good than anything since baptism.

      The bay has a clean sandy bottom on the north side, and a river at the head where the fish come in with the flood. We shoot the net before light, when the parrots go over. I do not know the names of half of what we take. There is one like a bream, but yellow; one that grunts when it is picked up; and one that blows itself into a ball with spines, which the people of the country snatched out of the trumpeter's hand and threw far away, making signs of a man lying down. We have called that one the lawyer, and do not eat it.

      All the parties that worked along the shore came under my count, whether they went for fish or for wood, water and the other things that a fish needs before it can be put in a barrel. Here they are as I had the clerk write them. The poor days are there with the good. A man who tells you that he never drew an empty net will lie to you about other things as well.

      {register}

      The difficulty here is not to catch but to keep. In my country we split a fish, hang it in the north wind and forget it until Lent. In this air it is high by noon and walks by evening. For the first week I lost two out of three, and used salt in a way that made the steward come and stand beside me, breathing. Then an old woman who had been watching us from the trees, I think with pity, came down and kicked my rack over, and built another, low, of green sticks, with a slow fire beneath it and leaves on top.

      Her way answers perfectly. The fish comes off after a night and a day as brown and stiff as a shoe, and the flies will have nothing to do with it. I gave her a knife and a red cap, and she has come every morning since to tell us what we are doing wrong, in which no interpreter is needed. She also showed us a root that is poison until it has been grated and squeezed, and afterwards makes a flat bread. I should like to know who found that out, and how many relations he got through first.

      We kept Christmas on the sand, in our shirts, with the sweat running down. After mass there was a stew in the flagship's three cauldrons, of crabs, mullet and a kind of pepper that makes the ears ring; then a beast like a pig with a long nose, roasted in a pit; then a fruit like a pine cone, which is the best thing that I ever put in my mouth and cannot be described to anyone who has not had it. The trumpeter played. Several men wept and said that it was not like Christmas at all, and had some more.

      We have had our accidents. The fencing master trod on a ray and got the barb through his heel, and made a noise that emptied the forest; he is mending, and now shuffles his feet in the water as I told him to on the first day. One night something came into the net that we never saw, and went out again through the middle of it, towing eight men some way toward Africa. And the smoke has so got into all of us that when I went aboard the flagship to make my report, the cat left the captain-general's knee and came and sat in front of me, and looked at me as I have seen people look at an altar.

      Tomorrow we sail. The net has been washed in the river, barked and mended, and is stowed where I can get at it, with the leads in a separate bag. The officers have been going about with long faces since they weighed the bread, and asking me whether there will be as much fish farther south. I tell them that the colder the water, the better the fish, which is true. I do not tell them that it also wants a beach to haul on and a day when a boat can live. I have left the old woman the second-best gutting board.
    es: |
      Me han dado la pesca de esta bahía porque nací en una barca y huelo a ello, y no he estado tan contento desde que salimos de casa. Yo, Nuño Ferreira, maestre de la Golondrina, he tenido a mi cargo la red larga, tres esquifes y cuantos hombres querían quitarse de encima los otros maestres. Entre ellos había un escribiente, un trompeta y uno que dice que fue maestro de esgrima. A todos los he hecho subir la playa de espaldas con una soga al hombro, y les ha aprovechado más que ninguna otra cosa desde el bautismo.

      La bahía tiene fondo limpio de arena por la banda del norte, y al cabo un río donde entra el pescado con la creciente. Calamos antes de que claree, cuando pasan los loros. No sé el nombre de la mitad de lo que sacamos. Hay uno como besugo, pero amarillo; otro que gruñe al cogerlo; y otro que se hincha como una bola con púas, que los de la tierra le arrancaron de la mano al trompeta y tiraron muy lejos, haciendo señas de un hombre acostado. A ese le hemos puesto el letrado, y no lo comemos.

      Todas las cuadrillas que trabajaron en la ribera entraron en mi cuenta, fuesen por pescado o por leña, agua y las demás cosas que un pez necesita antes de dejarse meter en un barril. Aquí van como se las hice escribir al escribiente. Los días malos están con los buenos. El que os diga que nunca sacó la red vacía os mentirá también en otras cosas.

      {register}

      Aquí lo difícil no es coger, sino guardar. En mi tierra abrimos el pescado, lo colgamos al norte y nos olvidamos de él hasta la Cuaresma. Con este aire, a mediodía huele y a la tarde anda. La primera semana perdí dos de cada tres, y gasté la sal de tal manera que el despensero venía a ponerse a mi lado, resollando. Entonces una vieja que nos miraba desde los árboles, creo que con lástima, bajó, me derribó el secadero de una patada y armó otro, bajo, de varas verdes, con fuego manso debajo y hojas encima.

      Su modo sale a la perfección. Al cabo de una noche y un día queda el pescado moreno y tieso como un zapato, y las moscas no quieren nada con él. Le di un cuchillo y un bonete colorado, y desde entonces viene cada mañana a decirnos lo que hacemos mal, para lo cual no hace falta intérprete. Nos enseñó también una raíz que es ponzoña hasta que se ralla y se exprime, y de la que luego se hacen tortas. Me gustaría saber quién lo averiguó y cuántos parientes gastó primero.

      La Navidad la tuvimos en la arena, en camisa y chorreando sudor. Después de misa hubo un guiso, en los tres calderos de la capitana, de cangrejos, lisas y una especie de pimienta que hace zumbar los oídos; luego una bestia como puerco de hocico largo, asada en un hoyo; luego una fruta como piña de pino, que es lo mejor que me he llevado a la boca y no se puede explicar a quien no la ha probado. Tocó el trompeta. Varios lloraron y dijeron que aquello no parecía Navidad ni nada, y repitieron.

      Hemos tenido nuestros percances. El maestro de esgrima pisó una raya, que le pasó el talón con la púa, y dio un grito que vació la selva; va sanando, y ahora arrastra los pies en el agua como le dije el primer día. Una noche entró en la red algo que no llegamos a ver, y salió por en medio, llevándose a ocho hombres un buen trecho camino de África. Y el humo se nos ha metido tanto a todos que, cuando fui a la capitana a dar mi parte, el gato dejó las rodillas del capitán general, vino a sentárseme delante y me miró como he visto a algunos mirar un altar.

      Mañana zarpamos. La red está lavada en el río, encascada y remendada, y va donde yo pueda alcanzarla, con los plomos en talega aparte. Los oficiales andan con la cara larga desde que pesaron el pan, y me preguntan si habrá tanto pescado más al sur. Les digo que cuanto más fría el agua, mejor el pez, y es verdad. No les digo que también hace falta una playa donde halar y un día en que pueda vivir un bote. A la vieja le he dejado la segunda tabla de destripar.

- role: routine
  kind: {en: page's notebook, es: cuaderno de un paje}
  date: 1532-01-31
  days: 32
  register: issues
  title: {en: "Notebook of the steward's boy in the Esperanza", es: "Cuaderno del mozo de despensa de la Esperanza"}
  summary:
    en: A page practises his letters by recording errands to the bread room and lessons in weighing.
    es: Un paje ejercita la letra apuntando recados al pañol y lecciones de pesar.
  text:
    en: |
      This book belongs to Juanillo de la Fuente, aged twelve or thirteen, and if it is found it should be given back and not read aloud. The chaplain is teaching me to write and says that I must do a page every day about something that I know. I said that I did not know anything, and he said, then write what you do. What I do is hold the lantern for Master Lobato. I was chosen because I am the only one who can get between the top of the casks and the deck, and he says that he will have to turn me off if I grow, so I am trying not to.

      In the morning I go in first and bang with a stick so that the rats can get away, because he does not like to see them. Then he comes down backwards and says good day to the bread. He really does. Then we take off the padlock, and he looks at a hair that he stuck across the door the night before, and then we weigh. I put the weights on and he puts the food on. When it is level I say level, and he waits a little longer anyway, to let it think.

      This month he has let me write the list of the extra things by myself, and he has only gone over it in the places where it could not be read. It is who came, and what they got, and when. I had to ask some of them their names, as I only knew what they are called, and the chaplain said that those would not do in a book.

      {register}

      These are the things that Master Lobato has taught me. Use the oldest first. Never serve with your back to the men. Never eat anything in the store, not even a crumb that is going to waste, because somebody will see your jaw move and by night it will have been a ham. A full cask says tock and an empty one says tonk, and one that has been got at and filled up with sea water says tock, but ashamed. I cannot hear that one yet. He says that it took him twenty years and that I am not to be discouraged.

      There are three kinds of creature in the biscuit. The small brown ones with a snout are bitter. The white ones with black heads are cold when you bite them but do not taste of anything. The flat quick ones do not live in it but only visit. If you lay a dead fish on top of the sack the white ones all come out to it, and you throw it away and put another, until they stop coming. I asked whether they count as meat on a Friday, and the chaplain said that it was a better question than I knew and he would have to look it up.

      It is getting colder every day now and the men are hungrier, and they are nicer to me than they used to be. One has made me a little boat. Another asked where Master Lobato keeps the key when he is asleep, just out of interest. I said that I did not know, but I do. Since the bay with the parrots he does not sleep much anyhow. He sits on the step with the big book and does the same sum, and once he asked me how little I thought a boy could do with, and then said never mind and gave me a fig, and wrote it down.

      I did one bad thing and I have confessed it, so it can go in. I was sent behind the casks to look for a leak and I found it, and it was wine, and it was only going into the bilge. So I lay underneath for a while to see how fast it was coming. When they pulled me out by the feet I told Master Lobato that he was like a father to me and then I was sick on the weights. He did not beat me. He made me work out how much I had had, from the drops and the time, and take it off my own ration a spoonful a day, and I shall be clear by Easter. It is how I learned dividing, which the chaplain had not been able to make me see at all.

      When I am a man I shall be a steward, or else keep a shop in a place that does not move. I shall have everything in jars with the names on, and my mother shall sit by the door and be given whatever she points at. The last hen died on Saturday. She was called the Duchess and had not laid since the line, but nobody liked to mention it. The officers had her with rice and I was given the neck, and I was sorry, but I ate it. That is the bottom of the page, and so I have finished.
    es: |
      Este libro es de Juanillo de la Fuente, de doce o trece años, y el que lo encuentre que lo devuelva y no lo lea en voz alta. El capellán me está enseñando a escribir y dice que tengo que hacer cada día una plana de algo que yo sepa. Le dije que no sabía nada, y dijo: pues escribe lo que haces. Lo que hago es tenerle el farol al señor Lobato. Me escogieron porque soy el único que cabe entre los toneles y la cubierta, y él dice que si crezco tendrá que despedirme, así que procuro no crecer.

      Por la mañana entro yo primero y doy golpes con un palo para que se vayan las ratas, porque a él no le gusta verlas. Luego baja él de espaldas y le da los buenos días al pan. De verdad se los da. Luego quitamos el candado, y mira un pelo que dejó pegado en la puerta la noche antes, y luego pesamos. Yo pongo las pesas y él pone la comida. Cuando está en el fiel yo digo fiel, y él espera de todos modos un poco más, para que la balanza se lo piense.

      Este mes me ha dejado escribir yo solo la lista de las cosas de más, y solo la ha repasado donde no se entendía. Es quién vino, y qué se llevó, y cuándo. A algunos tuve que preguntarles el nombre, porque yo solo sabía cómo les dicen, y el capellán dijo que eso no se podía poner en un libro.

      {register}

      Estas son las cosas que me ha enseñado el señor Lobato. Gastar primero lo más viejo. No repartir nunca de espaldas a la gente. No comer nunca nada en la despensa, ni una miga que se vaya a perder, porque alguno te verá mover la quijada y a la noche habrá sido un jamón. El tonel lleno dice toc y el vacío dice tonc, y el que han sangrado y rellenado con agua de mar dice toc, pero con vergüenza. Ese todavía no lo oigo. Dice que a él le costó veinte años y que no me desanime.

      En el bizcocho hay tres clases de bichos. Los pardos chicos con trompa amargan. Los blancos de cabeza negra están fríos al morderlos, pero no saben a nada. Los chatos que corren no viven allí, sino que van de visita. Si pones un pez muerto encima del costal salen a él todos los blancos, y lo tiras y pones otro, hasta que dejan de salir. Pregunté si cuentan como carne los viernes, y el capellán dijo que era mejor pregunta de lo que yo creía y que tendría que mirarlo.

      Ahora hace cada día más frío y los hombres tienen más hambre, y me tratan mejor que antes. Uno me ha hecho un barquito. Otro me preguntó dónde guarda la llave el señor Lobato cuando duerme, solo por curiosidad. Le dije que no lo sabía, pero sí lo sé. De todas maneras, desde la bahía de los loros duerme poco. Se sienta en el escalón con el libro grande y hace siempre la misma cuenta, y una vez me preguntó con cuánto me parecía a mí que podía pasar un muchacho, y luego dijo que nada, y me dio un higo, y lo apuntó.

      Hice una cosa mala y ya la he confesado, así que se puede poner. Me mandaron detrás de los toneles a buscar un salidero y lo encontré, y era de vino, y total se iba a la sentina. Conque me estuve un rato echado debajo para ver lo deprisa que caía. Cuando me sacaron por los pies le dije al señor Lobato que era como un padre para mí y luego vomité encima de las pesas. No me pegó. Me hizo sacar cuánto había bebido, por las gotas y el tiempo, y quitármelo de mi ración a cucharada por día, y para Pascua estaré en paz. Así he aprendido a partir, que el capellán no había podido hacérmelo entender de ninguna manera.

      Cuando sea hombre seré despensero, o si no pondré tienda en un sitio que no se mueva. Lo tendré todo en tarros con su letrero, y mi madre estará sentada a la puerta y se le dará lo que señale. El sábado se murió la última gallina. Se llamaba la Duquesa y no ponía desde la línea, pero nadie quería sacar la conversación. Los oficiales se la comieron con arroz y a mí me dieron el pescuezo, y me dio pena, pero me lo comí. Aquí se acaba la plana, conque he terminado.

- role: routine
  kind: {en: boatswain's account, es: cuenta del contramaestre}
  date: 1532-03-20
  days: 40
  register: issues
  title: {en: "Cold meals aboard the Santa Olalla", es: "Comidas frías a bordo de la Santa Olalla"}
  summary:
    en: A boatswain left in charge of the pantry accounts for the weeks after the firebox was washed away.
    es: Un contramaestre encargado de la despensa da razón de las semanas que siguieron a la pérdida del fogón.
  text:
    en: |
      The man who ought to write this broke his thigh off Cabo Ceniza, when a cask took charge in the hold, and so the keys came to me, Ochoa de Lequeitio, boatswain, along with everything else that nobody wants. I am told that the steward of the fleet will require an account. He shall have one, but he should understand that it was kept on a shingle with a nail and copied afterwards, and that for part of the time I was holding on with the other hand. I know rope. I never pretended to know groceries.

      The same sea that did for our pantryman carried away the firebox, sand, cauldron and all, through the lee bulwark. From then until the carpenter's mate could contrive another we had nothing hot for nineteen days. I would not have believed what a difference it makes. The men had as much in their bellies as before, or nearly, but they went about like cattle in the rain, and were slow on a rope, and two who had been friends from the cradle fought over which had breathed on the other's cheese.

      I gave out what was asked for when there seemed a reason, and sometimes when there was only a look. Where the list speaks of pots or boiling in the early days, it means that they took the stuff away in hope, or warmed it over a candle in a helmet, which I did not see, since it is forbidden. The names are right. The hours are as near as I could judge with no sun.

      {register}

      For the benefit of anyone in the like case, here is what can be eaten without fire. Biscuit, pounded in a bag and wetted with wine, oil and a crushed garlic, makes a paste that stays down. Bacon can be eaten raw if it is cut thin and not thought about. Chickpeas soaked for three days and carried inside the shirt become soft enough to crack, and some of ours put out little tails and were thought rather good. Dried dogfish cannot be eaten without fire. We tried it in every way, and have since used some of it for chafing gear.

      The new firebox is half a wine pipe lined with ballast stones and clay from the anchor flukes, with the lead from the chart case round the rim. The cauldron is the pitch kettle. We scoured it for two days, but there is no denying that it is the pitch kettle. When the first smoke went up, the watch below came on deck without being called and stood round in the sleet with their hands out, and the first beans were eaten so hot that half the company had no skin on the roof of the mouth for a week. Nobody has mentioned the taste.

      As to what was spoiled, the water got into the bread room by the seam under the channels and wetted the bottom tier. I had it brought up and served first, salt as it was, and what had gone to porridge we dried on the hatch and served second. Some jars broke, and the hold smelled for a time like a salad. I have not thrown away anything at all, so the steward need not ask me for the certificate of things thrown away. If a thing is not in the store and not in the list, then it is in the bilge, and he is welcome to come and look.

      When we fell in with the flagship again she asked by signal whether we wanted anything, and I would have given a year's pay to say a cauldron; but there was too much sea for a boat, and our master is proud. They did try to float a keg down to us on a line. We fished for it for a whole afternoon, with the entire company giving advice, and got it in at dusk at the cost of a man's finger, and broke it open there on the deck. It was mustard. I am sure that it was kindly meant, and that somebody took the wrong keg in the dark, but I should like one day to be introduced to him.

      The pantryman's leg is knitting, though shorter, and he has begun to call out from his bunk that I am doing it all wrong, which the barber says is a good sign. I shall be glad to give him back his keys. I had always taken him for a mean, sour, counting sort of fellow, who enjoyed saying no; and I have now had six weeks of grown men watching my hands, and of lying awake adding up beans, and yesterday I heard myself tell a boy that he had had a raisin on Monday. I mean to beg his pardon when there is nobody about.
    es: |
      El que debía escribir esto se quebró el muslo sobre Cabo Ceniza, cuando se soltó un tonel en la bodega, y así vinieron las llaves a mí, Ochoa de Lequeitio, contramaestre, como viene todo lo que nadie quiere. Me dicen que el despensero de la armada pedirá cuenta. La tendrá, pero ha de entender que se llevó con un clavo en una tablilla y se copió después, y que parte del tiempo tenía yo la otra mano ocupada en agarrarme. Yo entiendo de jarcia. Nunca he presumido de entender de comestibles.

      El mismo golpe de mar que nos dejó sin despensero se llevó el fogón, con arena, caldero y todo, por la amurada de sotavento. Desde entonces hasta que el ayudante del carpintero pudo apañar otro estuvimos diecinueve días sin probar caliente. No habría creído yo lo que va de una cosa a otra. La gente tenía en la tripa lo mismo que antes, o casi, pero andaba como ganado bajo la lluvia y halaba sin gana, y dos que eran amigos desde la cuna se pegaron sobre cuál había echado el aliento al queso del otro.

      Di lo que me pedían cuando parecía haber motivo, y a veces cuando solo había una mirada. Donde la lista habla de ollas o de cocer en los primeros días, entiéndase que se lo llevaron con esperanza, o que lo templaron en un capacete sobre una vela, cosa que yo no vi, porque está prohibida. Los nombres están bien. Las horas van tan cerca como pude juzgarlas sin sol.

      {register}

      Para provecho de quien se vea en otra igual, digo lo que se puede comer sin lumbre. El bizcocho, majado en una talega y mojado con vino, aceite y un ajo, hace una pasta que se queda dentro. El tocino se come crudo si se corta fino y no se piensa en él. Los garbanzos, con tres días de remojo y llevados en el seno, se dejan partir, y algunos de los nuestros echaron rabillo y no parecieron mal. El cazón seco no se puede comer sin lumbre. Lo probamos de todas las maneras, y parte ha servido después para forrar cabos.

      El fogón nuevo es media pipa forrada de piedras del lastre y barro de las uñas del ancla, con el plomo del cañuto de las cartas por el borde. El caldero es el de la brea. Lo fregamos dos días, pero no se puede negar que es el de la brea. Cuando subió el primer humo, la guardia que dormía salió sin que la llamasen y se puso en corro bajo la cellisca con las manos tendidas, y las primeras habas se comieron tan calientes que media compañía anduvo una semana sin pellejo en el paladar. Del sabor nadie ha dicho nada.

      En cuanto a lo dañado, entró el agua en el pañol por la costura de debajo de las mesas de guarnición y mojó la andana baja. La hice subir y repartir primero, salada como estaba, y lo que se había hecho gachas lo secamos en el cuartel de la escotilla y se repartió después. Se rompieron algunas botijas, y la bodega olió un tiempo a ensalada. No he tirado cosa ninguna, así que no me pida el despensero la fe de cosas tiradas. Lo que no esté en la despensa ni en la lista está en la sentina, y puede venir a mirarlo cuando guste.

      Cuando volvimos a topar con la capitana nos preguntó por señas si nos faltaba algo, y yo habría dado el sueldo de un año por decir que un caldero; pero había mucha mar para el batel, y nuestro maestre es orgulloso. Sí probaron a largarnos un barrilete con un cabo. Estuvimos pescándolo toda una tarde, con la compañía entera dando consejos, y lo metimos al anochecer a costa del dedo de un hombre, y lo desfondamos allí mismo en cubierta. Era mostaza. Seguro estoy de que la intención fue buena y de que alguien equivocó el barril a oscuras, pero me gustaría que algún día me lo presentasen.

      La pierna del nuestro va soldando, aunque más corta, y ya da voces desde el catre diciendo que lo hago todo mal, lo que según el barbero es buena señal. Le devolveré las llaves con mucho gusto. Siempre lo tuve por hombre mezquino, agrio y contador, que gozaba diciendo que no; y llevo ahora seis semanas de que hombres hechos me miren las manos, y de desvelarme sumando habas, y ayer me oí decirle a un paje que ya se había comido una pasa el lunes. Pienso pedirle perdón cuando no haya nadie delante.

- role: routine
  kind: {en: inspection, es: visita}
  date: 1532-09-30
  days: 30
  register: survey
  title: {en: "Restowing of the holds after the winter", es: "Nueva estiba de las bodegas pasado el invierno"}
  summary:
    en: A master's mate reports on damp, frost and vermin, and on shifting the casks to trim the vessel.
    es: Un guardián informa de humedades, hielos y sabandijas, y de cómo mudó la vasija para adrizar la nao.
  text:
    en: |
      To the chief pilot, from Lázaro Quincoces, master's mate of the Esperanza. You complained that since we left the winter harbour she has been down by the head and steers like a cow on ice, and you asked me to find out why. The reason is that we have eaten the stern. The bread was all aft, and is much diminished, while the barrels from the winter's hunting were put in forward, in haste, by men who could not feel their fingers. I have spent this month setting it right, a little each day, as the weather let us lift a hatch.

      It is slow work at sea, because nothing can be moved until something else has been, and there is only one empty place. I have thought of it as being like the game that shepherds play with pebbles. We began at the foot of the foremast and worked aft along the larboard side, slinging each cask, scraping the bed beneath it and laying fresh billets. The ballast under the ground tier has not seen daylight since San Telmo, and is of such a quality that a silver coin in my pouch turned black while I stood there.

      As everything had to pass through our hands in any case, the steward asked that we look into each article and call out its state, and he or I said what was to be done. I set down the lesser lots here, being those about which there was something to say. The man named is the one who had his face nearest when the lid came off, and I have tried to share that out fairly.

      {register}

      You will see that the frost has done us a kind of harm that we did not know to guard against. In the heat things leak, and one sees it. In the cold they burst quietly and stay in shape, held together by their own ice, and it is only now, with the thaw, that a jar which has looked perfectly well since June lets fall its bottom when it is picked up. The oil went solid and took no hurt. The wine in the outer casks froze at the edges, and the men have discovered that what stays liquid in the middle is remarkably strong.

      I had hoped that the winter would at least have rid us of the vermin. It killed the cockroaches, which we swept up by the bucket, and I never thought that I should miss them, but it appears that they were eating the bedbugs. The rats went ashore when we did, looked at the country, and came back along the cable. They have made a town behind the lining on the starboard quarter, with streets. In one nest we found a rosary, the cook's spectacles and the greater part of a letter that you were writing to your wife.

      The new order is as follows. The salted birds are amidships and low, where their weight will do good and their smell is farthest from everyone. The pipes that have been filled with sea water are right aft, and marked with a cross of tar, so that no one need go to the trouble of broaching them by night. What bread we have is raised on a grating, a foot clear of the side, with a passage round it that a boy can crawl through. She now draws about a hand more aft than forward, and the helmsman says that it is like having a different wife.

      We came upon several private hoards, as one always does. There was a stocking full of crusts behind a knee, and a row of dried mussels threaded on twine and let down inside the pump casing, and a little heap of beans in a place that only a child could have reached. I did not ask whose they were. Some must belong to men whom we buried in the winter, and who went short to save them. The steward held the stocking for a good while, and then said that it had been issued once and he could not see how to enter it twice, and told me to put everything back exactly where it was.

      There is one thing more, which is not strictly a matter of trim. When we left home I could not get my arm into that hold, and had to lie on top of the cargo to reach the pump. Yesterday I walked from the step of the mainmast to the after bulkhead, upright, with a lantern, and when I spoke to the man behind me there was an echo. He heard it too. I have had some old sails hung across, which stops it, and I would suggest that they be left there and that the people be sent below as little as may be.
    es: |
      Al piloto mayor, de Lázaro Quincoces, guardián de la Esperanza. Os quejabais de que desde que dejamos el puerto de la invernada va la nao metida de proa y gobierna como vaca sobre hielo, y me pedisteis que averiguase la causa. La causa es que nos hemos comido la popa. El pan iba todo atrás y ha menguado mucho, mientras que los barriles de la caza del invierno se metieron a proa, con prisa, por hombres que no se sentían los dedos. He gastado este mes en remediarlo, un poco cada día, según dejaba el tiempo alzar un cuartel.

      En la mar es obra lenta, porque nada se puede mover sin haber movido antes otra cosa, y no hay más que un hueco. Se me figura el juego que hacen los pastores con piedrecillas. Empezamos al pie del trinquete y fuimos hacia popa por la banda de babor, embragando cada tonel, raspándole la cama y poniéndole leños nuevos. El lastre de debajo de la primera andana no ha visto la luz desde San Telmo, y es de tal calidad que un real de plata que llevaba en la bolsa se me puso negro mientras estaba allí.

      Como de todos modos había de pasarnos todo por las manos, pidió el despensero que mirásemos cada cosa y cantásemos su estado, y él o yo decíamos lo que se había de hacer. Pongo aquí las partidas menudas, que son las que dieron algo que decir. El nombrado es el que tenía la cara más cerca al saltar la tapa, y he procurado repartir eso con justicia.

      {register}

      Veréis que el hielo nos ha hecho un daño del que no sabíamos guardarnos. Con el calor las cosas se salen, y se ve. Con el frío revientan calladas y conservan la figura, sujetas por su propio hielo, y solo ahora, con el deshielo, una botija que parecía sanísima desde junio suelta el culo al levantarla. El aceite se cuajó y no padeció nada. El vino de los toneles de fuera se heló por las orillas, y la gente ha descubierto que lo que queda líquido en medio tiene una fuerza notable.

      Esperaba yo que el invierno nos librase al menos de sabandijas. Mató las cucarachas, que barrimos a baldes, y nunca pensé que las echaría de menos, pero resulta que se comían las chinches. Las ratas bajaron a tierra cuando nosotros, vieron el país y se volvieron por el cable. Tienen hecha una villa detrás del forro, en la aleta de estribor, con sus calles. En un nido hallamos un rosario, los anteojos del cocinero y la mayor parte de una carta que estabais escribiendo a vuestra mujer.

      El orden nuevo es este. Las aves saladas van en medio y abajo, donde su peso aprovecha y su olor queda más lejos de todos. Las pipas rellenas de agua de mar van a popa del todo, señaladas con una cruz de alquitrán, para que nadie se tome el trabajo de barrenarlas de noche. El pan que tenemos va alzado sobre un enjaretado, a un pie del costado, con un pasillo alrededor por donde puede gatear un paje. Cala ahora como un palmo más de popa que de proa, y dice el timonel que es como haber mudado de mujer.

      Dimos con varios escondrijos particulares, como pasa siempre. Había una calza llena de mendrugos detrás de una curva, y una sarta de mejillones secos descolgada por dentro del arca de la bomba, y un montoncito de habas en un sitio adonde solo pudo llegar un niño. No pregunté de quién eran. Algunos serán de hombres que enterramos en el invierno, y que se lo quitaron de la boca para guardarlo. El despensero tuvo la calza en la mano un buen rato, y luego dijo que aquello ya se había dado una vez y no veía cómo asentarlo dos, y me mandó dejarlo todo justo donde estaba.

      Queda una cosa, que no es propiamente de estiba. Cuando salimos de casa no me cabía el brazo en esa bodega, y tenía que tenderme sobre la carga para llegar a la bomba. Ayer fui andando desde la carlinga del mayor hasta el mamparo de popa, derecho y con un farol, y al hablarle al que venía detrás hubo eco. Él también lo oyó. He hecho colgar de través unas velas viejas, con lo que se quita, y sería de parecer que se dejen allí y que se mande abajo a la gente lo menos posible.

- role: routine
  kind: {en: shore book, es: libro de tierra}
  date: 1532-11-14
  days: 32
  register: foraging
  title: {en: "Greens and shellfish gathered in the strait", es: "Hierbas y marisco cogidos en el estrecho"}
  summary:
    en: The surgeon's assistant lists what the boats found to eat at the anchorages, and how it was tested.
    es: El ayudante del cirujano apunta lo que hallaron de comer los bateles en los surgideros y cómo se probó.
  text:
    en: |
      Maese Yáñez has more to do than he can manage and has deputed me, Cosme Valiente, who was two years with an apothecary, to meet the boats and see that nobody brings aboard anything that will kill us. We anchor every night in this strait, and often lie for days waiting on the wind, so that there is a good deal of going ashore. I sit at the gangway with a board across my knees. I have a herbal with me, but it was written by a Greek who had not been here, and I use it chiefly to press things in.

      My rule for an unknown plant is as follows. I reject it if it has a milky juice, or smells of almonds or of mice. If it passes, I rub it on the inside of my arm and wait for one glass; then on my lip, and wait for another; then I chew a piece and spit it out. Next day I eat a spoonful boiled. If on the third day I am able to attend at the gangway, it is allowed. The men take a great interest in this and ask after my health with real feeling, and I understand that there is betting.

      Here is what has been brought in since we entered, by all four vessels, including fuel and water, which I am not required to taste but generally do. The shores are so steep that in many places the party could work only from the boat, picking from the rock as one might from a wall. The numbers of hands include the one who stayed to fend off.

      {register}

      The best thing that we have found is a sort of wild celery, which grows thickly wherever a stream comes down. It is rank and stringy, but I ate it with a greed that surprised me, and I have seen men go down on all fours to it like sheep. There is also a tree whose bark bites like pepper, and a small red berry on a prickly bush, tasting of nothing, like wet wool with a pip in it. An orange ball that grows on the trunks of the beeches has passed all my trials, and I can certify that it is perfectly harmless and not worth eating.

      The mussels are as long as my hand and so many that the rocks are blue with them. Nearly all have little pearls inside, of no value, on which several teeth have been broken that were loose already. At one anchorage they were unwholesome, I do not know why, since they looked the same; my lips went numb at the first and I had the whole boatload thrown back, and was called several things. We have seen great heaps of the shells on the beaches, with ashes still warm beside them, but never the people who dined.

      I wished to lay some of the celery down in vinegar for the sea that is said to lie ahead, and was allowed five jars, all the rest of the vinegar being spoken for. I have tried drying it in the rigging, but nothing dries here; and packing it in salt, which makes a black slime. The steward says kindly that it is only a salad, that there is no strength in it, and that the room is better given to firewood. No doubt he is right. I have merely noticed that since we began on it fewer people come to show me their gums.

      Of the water I can speak with nothing but praise. It falls from the ice on every side, so cold that it makes the forehead ache, and in one place we laid the boat under a ledge and filled the casks without getting out. It has a faint brown colour from the moss, which alarmed me until I had drunk it for a week. The wood is another matter, being so sodden that it must be dried over one fire before it will make another. We have a pile on each side of the cook, one going and one coming, and he has wept so long from the smoke that people have begun bringing him their troubles.

      The boat that went ahead reports a swell from the west, and the pilots think that we shall be out in a few days. Everyone is very glad. I went ashore this evening for the last time, and sat by a waterfall, and ate as much green stuff as I could hold, with the rain running down my neck; and I dug up six roots with the earth about them and have planted them in a broken jar, behind the boat, where the spray may not reach. I have had the rash on my arm for a month now, but I no longer know from which.
    es: |
      Maese Yáñez tiene más trabajo del que puede y me ha diputado a mí, Cosme Valiente, que estuve dos años con un boticario, para recibir los bateles y mirar que nadie suba a bordo cosa que nos mate. En este estrecho fondeamos todas las noches, y a menudo pasamos días aguardando el viento, así que se va mucho a tierra. Yo me siento al portalón con una tabla en las rodillas. Traigo un herbario, pero lo escribió un griego que no estuvo aquí, y me sirve sobre todo para prensar hojas.

      Mi regla con una planta desconocida es esta. La desecho si tiene leche, o si huele a almendras o a ratón. Si pasa, me la froto por dentro del brazo y espero una ampolleta; luego por el labio, y espero otra; luego masco un pedazo y lo escupo. Al otro día como una cucharada cocida. Si al tercero estoy en condiciones de acudir al portalón, queda permitida. La gente sigue esto con mucho interés y me pregunta por la salud con verdadero sentimiento, y tengo entendido que hay apuestas.

      Esto es lo que han traído las cuatro naos desde que embocamos, contando la leña y el agua, que no estoy obligado a probar, aunque suelo. Las orillas son tan tajadas que en muchas partes la cuadrilla solo pudo trabajar desde el batel, cogiendo de la peña como de una tapia. En el número de brazos entra el que se quedaba a desatracar.

      {register}

      Lo mejor que hemos hallado es una especie de apio silvestre, que nace espeso dondequiera que baja un arroyo. Es bravío y correoso, pero lo comí con un ansia que me sorprendió, y he visto a hombres ponerse a él a cuatro patas como ovejas. Hay también un árbol cuya corteza pica como pimienta, y una baya colorada de una mata con pinchos, que no sabe a nada, como lana mojada con pepita. Una bola anaranjada que se cría en el tronco de las hayas ha pasado todas mis pruebas, y puedo certificar que es del todo inocente y que no merece comerse.

      Los mejillones son largos como mi mano, y tantos que azulean las peñas. Casi todos traen dentro unas perlillas sin valor, en las que se han quebrado varios dientes que ya andaban flojos. En un surgidero salieron dañinos, no sé por qué, pues parecían iguales; se me durmieron los labios con el primero, hice tirar la batelada entera y me llamaron varias cosas. Hemos visto en las playas grandes montones de conchas, con la ceniza todavía tibia al lado, pero nunca a los que comieron.

      Quise poner algo de apio en vinagre para la mar que dicen que hay delante, y me concedieron cinco orzas, porque el resto del vinagre tiene dueño. He probado a secarlo en la jarcia, pero aquí no se seca nada; y a meterlo en sal, con lo que se hace una baba negra. El despensero me dice con bondad que no es más que ensalada, que no tiene sustancia y que mejor está el sitio para leña. Sin duda lleva razón. Yo solo he notado que desde que lo comemos vienen menos a enseñarme las encías.

      Del agua no puedo decir sino alabanzas. Cae del hielo por todas partes, tan fría que hace doler la frente, y en un sitio arrimamos el batel bajo un saliente y llenamos los toneles sin desembarcar. Tiene un colorcillo pardo, del musgo, que me alarmó hasta que la hube bebido una semana. La leña es otro cantar, porque está tan empapada que hay que secarla a un fuego antes de que sirva para otro. Tenemos un montón a cada lado del cocinero, uno que va y otro que viene, y lleva tanto tiempo llorando del humo que la gente ha empezado a contarle sus penas.

      El batel que fue delante avisa de mar de fondo del poniente, y los pilotos creen que saldremos en pocos días. Todos se alegran mucho. Esta tarde bajé a tierra por última vez, me senté junto a una cascada y comí cuanto verde me cupo, con la lluvia corriéndome por el cogote; y arranqué seis matas con su tierra y las he plantado en una botija rota, detrás del batel, donde quizá no lleguen los rociones. Hace ya un mes que tengo el sarpullido del brazo, pero ya no sé de cuál es.

- role: routine
  kind: {en: boat book, es: libro del batel}
  date: 1534-02-21
  days: 7
  register: foraging
  title: {en: "A week of gleaning on the back of Isla Bermeja", es: "Una semana de rebusca a espaldas de Isla Bermeja"}
  summary:
    en: A coxswain records the last water, wood and fish got by weakened boat parties.
    es: Un patrón de batel anota la última agua, leña y pesca que lograron unas cuadrillas sin fuerzas.
  text:
    en: |
      I was here on the way out and rolled casks down this same ravine, running, for a wager. I mention it because on Sunday it took four of us to get one empty cask up the beach, and we had to sit down twice. My name is Sancho Berrio and I have the flagship's boat, being the only one left of those who used to row in her. The commander has anchored on the side away from the houses, not wishing it known what we carry, and has given us a week to get what we can from the rocks and the stream.

      He spoke to us before we landed, and said that any man who found food was to bring it to the boat and not eat it where he stood, and that this was not for discipline but because it would kill him. We had all been on rice and water since the cape, and not much of the rice. One did not listen, and filled himself with raw limpets and green figs behind a rock, and we had him on the bottom boards all night, drawn up like a prawn. He is better now and says that it was worth it.

      Since nobody can work above an hour or two, we have gone in many small trips, turn about, from both vessels, and the same men have gone over and over. I have put down each trip with the one who had charge of it. Anyone who compares this with the cooper's book of the first visit should remember that what was then a morning's amusement has been got this time on hands and knees.

      {register}

      The first evening we made a broth on the beach, of fish heads and the bitter herb, very thin, as the commander had ordered, and took it out to those who cannot leave their beds. I carried it round myself. Some did not know what it was and turned their faces away, and then the smell reached them. There is a gunner who had not spoken since Epiphany, and we had his canvas ready; he took three spoonfuls, lay a while, and said that it wanted salt. It has been repeated all over both vessels, as if it were the wittiest thing ever said.

      We have few casks that will hold, and the big island jars are more than we can lift when full, so the water has mostly been brought off in small lots and poured in with a bucket. The spout that our cooper made from a split plank is still there above the goats, a little green, and running as well as the day he set it. His mark is on the side. He died in the quiet sea, more than a year ago. We stood and looked at it for longer than we could spare, and then somebody put the keg under.

      A goatherd came upon us on the fourth day and stopped a good way off with his hand on his dog. I called out in Castilian, and he crossed himself. When he had understood that we were alive he asked where we came from, and I said, from here, by the other way; but he did not follow it, and I am not sure that I do. He had a piece of barley bread in his bag and he put it on a stone and stepped back. We cut it in nine with a thread. I had forgotten that bread is soft, and that it is a little sour.

      The islanders who signed with us at Tamarán, those who are left, have been worth all the rest of us on the rocks. They feel the cold cruelly, even here, and go about wrapped in clove sacks; but they can see an octopus where I see only a stone, and they have shown us how to make a trap from a split cane and a rag. One of them asked me whether this was Castile. I said no, but that it was the last place before it. He looked at the red hills, without a tree on them, and the goats, and I could see him wondering how to be polite about it, and what we could have been in such a hurry to get back to.

      We weigh tonight. The pilot reckons six or seven weeks more, with the vessels as foul as they are, and with what we have scraped together here and the bottom of the rice I believe that most of those now standing may do it. The smoked fish is hung under the half deck, where all can see it and keep watch on one another. The boat leaks at the garboard and has only five oars, and I have been asked whether she is worth hoisting in. I said that she has been all the way round and that I would tow her with my teeth.
    es: |
      Estuve aquí a la ida y bajé toneles rodando por este mismo barranco, a la carrera, por una apuesta. Lo digo porque el domingo hicimos falta cuatro para subir por la playa un tonel vacío, y tuvimos que sentarnos dos veces. Me llamo Sancho Berrio y llevo el batel de la capitana, por ser el único que queda de los que bogaban en él. El que nos manda ha fondeado en la banda contraria a las casas, porque no quiere que se sepa lo que traemos, y nos ha dado una semana para sacar lo que podamos de las peñas y del arroyo.

      Nos habló antes de desembarcar, y dijo que el que hallase comida la trajese al batel y no se la comiera allí mismo, y que no era por disciplina, sino porque lo mataría. Veníamos todos a arroz y agua desde el cabo, y de arroz no mucho. Uno no hizo caso y se hartó de lapas crudas e higos verdes detrás de una peña, y lo tuvimos toda la noche en las panas, encogido como un camarón. Ya está mejor y dice que valió la pena.

      Como nadie aguanta más de una hora o dos, hemos hecho muchos viajes cortos, por turno, de las dos naos, y los mismos han ido una y otra vez. He apuntado cada viaje con el que lo llevó a su cargo. Quien compare esto con el libro que hizo el tonelero en la primera escala, acuérdese de que lo que entonces era el pasatiempo de una mañana se ha ganado esta vez a gatas.

      {register}

      La primera tarde hicimos en la playa un caldo de cabezas de pescado y de la hierba amarga, muy claro, como estaba mandado, y lo llevamos a los que no pueden levantarse. Lo repartí yo mismo. Algunos no sabían qué era y volvían la cara, y luego les llegaba el olor. Hay un lombardero que no hablaba desde Reyes, y ya le teníamos la lona preparada; tomó tres cucharadas, se estuvo un rato quieto y dijo que le faltaba sal. Se ha repetido por las dos naos como si fuera la mayor agudeza que se ha dicho en el mundo.

      Tenemos pocos toneles que no se salgan, y las tinajas grandes de las islas no las podemos alzar llenas, de modo que el agua se ha ido llevando en partidas cortas y echando a balde. El caño que hizo nuestro tonelero con un tablón hendido sigue allí, más arriba de las cabras, algo verde, y corre tan bien como el día que lo puso. Tiene su marca en un lado. Él murió en la mar callada, hace más de un año. Nos quedamos mirándolo más tiempo del que teníamos, y luego alguien arrimó el barril.

      Al cuarto día dio con nosotros un cabrero, y se paró a buen trecho con la mano sobre el perro. Le di voces en castellano y se santiguó. Cuando entendió que estábamos vivos preguntó de dónde veníamos, y le dije que de aquí, por el otro lado; pero no lo comprendió, y no sé si lo comprendo yo. Traía en el zurrón un pedazo de pan de cebada, lo dejó en una piedra y se echó atrás. Lo partimos en nueve con un hilo. Se me había olvidado que el pan es blando, y que es un poco agrio.

      Los isleños que se asentaron con nosotros en Tamarán, los que quedan, han valido en las peñas por todos los demás. Padecen mucho del frío, aun aquí, y andan envueltos en sacos de clavo; pero ven un pulpo donde yo solo veo una piedra, y nos han enseñado a hacer una nasa con una caña hendida y un trapo. Uno me preguntó si esto era Castilla. Le dije que no, pero que era lo último antes de llegar. Miró los cerros colorados, sin un árbol, y las cabras, y le vi en la cara que buscaba cómo decir algo cortés, y que no entendía a qué teníamos tanta prisa por volver.

      Esta noche levamos. El piloto echa seis o siete semanas más, con las naos tan sucias como van, y con lo que aquí hemos arañado y el fondo del arroz creo que podrán llegar casi todos los que hoy están en pie. El pescado ahumado va colgado bajo la tolda, donde todos lo vean y se vigilen unos a otros. El batel hace agua por la aparadura y no tiene más que cinco remos, y me han preguntado si merece la pena izarlo. He dicho que ha dado la vuelta entera y que lo remolcaría con los dientes.
