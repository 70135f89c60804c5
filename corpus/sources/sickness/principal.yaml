- role: principal
  kind: {en: report, es: relación}
  date: 1533-01-25
  days: 50
  register: nursing
  title: {en: "Report of Maese Yáñez on the sickness in the Mar Callado", es: "Relación de maese Yáñez sobre las enfermedades en el Mar Callado"}
  summary:
    en: The men whom scurvy killed in the crossing, and how many could still work on reaching Tamarán.
    es: Los hombres que mató el escorbuto en la travesía y cuántos podían aún trabajar al llegar a Tamarán.
  facts:
    - en: Scurvy killed 31 men during the crossing of the Mar Callado.
      es: El escorbuto mató a 31 hombres durante la travesía del Mar Callado.
    - en: On reaching Tamarán, only forty-six men in the whole fleet could still stand and work.
      es: Al llegar a Tamarán, solo cuarenta y seis hombres de toda la armada podían aún tenerse en pie y trabajar.
  text:
    en: |
      I am a surgeon of the short gown, examined in wounds, bones and bleeding, and I have no Latin. The surgeon's only book had 360 leaves and nothing on the Mar Callado. What I saw in this sea belongs properly to a physician, but none was sent, and so I shall describe it in the words I have. I write on the beach, on the lid of my chest, the day after our coming in. If some doctor should read this and know the remedy, I beg him not to tell me that it was a simple one.

      It began about the third week from the strait, among men who had come thin out of the winter. Before reaching Tamarán the sick of the Garza had vowed 2,300 masses among them. The first sign is in the temper. The barber of the Trinidad Menor went on shaving the sick every Saturday for nine weeks. A willing man becomes slow, sits down on the way to a rope, and weeps if he is spoken to. Then small red points appear at the root of each hair on the legs, and run together into patches the colour of a damson. If you press the shin, the pit stays. I took these at first for bruises and asked who had been kicking them, and I had two men put on short water for idleness, which I have since confessed.

      Next it goes to the mouth. The gums swell and grow up over the teeth, dark and soft like liver, until the man cannot close his jaws, and the breath is such that his friends feed him with their faces turned aside. A gunner of the Garza kept his 11 fallen teeth in a purse. I cut this flesh away every morning with scissors and it was back in two days. The teeth may be lifted out with the fingers. Since all we had to eat was hard, they starved with the food in their hands, and I have seen a man keep a piece of biscuit in his cheek from dawn to dusk, waiting for it to yield.

      The strangest thing is that it undoes old cures. An old wound that the boatswain had got 22 years before, in a war that he had almost forgotten, opened again as fresh as on the day that it was given. A gunner who was pierced in the thigh twenty years ago in Italy showed me the wound open and wet as on the day he got it. Fray Anselmo crossed between the vessels 8 times with the holy oil. A collarbone that I had set myself at San Telmo came apart in the night. It is as though a man were only sewn together, and someone had found the end of the thread. Yet the mind stays clear, and they will lie talking sensibly of what they mean to plant, and ask to be lifted a little, and die in the lifting. {fact1} I have the count from the three other vessels by their masters' word, and in this one by my own hands.

      Having no medicine that did anything, I turned all my care to nursing, and took for it whoever could crawl. The medicine chest had cost 13,000 maravedís and held nothing for scurvy in the crossing. I want their service known, and give here a part of the list that I kept.

      {register}

      I tried bleeding, and the blood would not stop. The vinegar of the Esperanza gave out on 29 December. I tried purging, and lost the man. I tried vinegar, sea water, alum, urine and smoke. Those who believed that it came from idleness were made to walk the deck, and those who believed that it came from fatigue were let lie, and they went at the same pace. I noticed only that it was later in coming to the cabin, where there was a little quince paste, and that certain men who caught and ate rats kept their teeth. I do not know what a quince and a rat can have in common.

      We buried them at first light, so that the others should not see how many. In the beginning each had his own canvas and a stone. Later we had not the strength to bring stones up from the ballast, and the sea was so smooth that we had them in sight a long while.

      All their senses were painfully sharpened. The noise of a dropped bucket would make them scream, and when we came at last under the lee of this island and the scent of flowers came off, several cried out as if they had been scalded. They dreamed continually of green things, of lettuces and wet grass, all of them the same dream, and woke sobbing. I have wondered since whether the body was not telling us in plain words what it wanted, while I stood over it with my scissors.

      Yesterday, when the anchors were down, I was rowed round the four vessels and made every man who said that he was well get up and cross the deck. {fact2} Had the islanders wished to take us, they could have done it with a fishing net. A week more and there would have been nobody to turn the glass, and the fleet would have gone on westward in that beautiful weather by itself. My own gums began on Twelfth Night. Maese Yáñez had 2 lancets left and one of them was bent. I ask that someone be appointed to learn my work, and that it be soon.
    es: |
      Soy cirujano romancista, examinado en heridas, huesos y sangrías, y no sé latín. Lo que he visto en este mar toca propiamente a un médico, pero no enviaron ninguno, y así lo contaré con las palabras que tengo. El único libro del cirujano tenía 360 hojas y nada sobre el Mar Callado. Escribo en la playa, sobre la tapa de mi arca, al día siguiente de llegar. Si algún doctor lee esto y conoce el remedio, le suplico que no me diga que era sencillo.

      Empezó hacia la tercera semana después del estrecho, entre hombres que habían salido flacos del invierno. Antes de llegar a Tamarán los enfermos de la Garza habían prometido entre todos 2.300 misas. La primera señal está en el genio. El barbero de la Trinidad Menor siguió afeitando a los enfermos cada sábado nueve semanas. El que era dispuesto se vuelve tardo, se sienta camino de un cabo y llora si le hablan. Luego salen unos puntos colorados en la raíz de cada pelo de las piernas, y se juntan en manchas de color de ciruela. Si se aprieta la espinilla, queda el hoyo. Al principio las tomé por cardenales y pregunté quién les daba patadas, y a dos hice acortar el agua por holgazanes, de lo cual me he confesado después.

      Pasa luego a la boca. Las encías se hinchan y crecen por encima de los dientes, oscuras y blandas como hígado, hasta que el hombre no puede cerrar las quijadas, y es tal el aliento que sus amigos le dan de comer con la cara vuelta. Un lombardero de la Garza guardaba en una bolsa sus 11 dientes caídos. Yo cortaba esa carne cada mañana con tijeras, y a los dos días estaba otra vez. Los dientes se sacan con los dedos. Como todo lo que teníamos de comer era duro, se morían de hambre con la comida en la mano, y he visto a uno tener un pedazo de bizcocho en el carrillo desde el alba hasta la noche, esperando a que cediera.

      Lo más extraño es que deshace las curas viejas. Un lombardero a quien pasaron el muslo hace veinte años en Italia me enseñó la herida abierta y húmeda como el día en que la recibió. Una herida vieja que el contramaestre había recibido 22 años antes, en una guerra que casi tenía olvidada, se le abrió tan fresca como el día en que se la dieron. Una clavícula que yo mismo había concertado en San Telmo se soltó de noche. Es como si el hombre estuviera solo hilvanado y alguien hubiese dado con el cabo del hilo. Fray Anselmo pasó 8 veces de una nao a otra con los santos óleos. Con todo, el juicio queda claro, y están hablando con mucho seso de lo que piensan sembrar, y piden que los incorporen un poco, y al incorporarlos se mueren. {fact1} La cuenta de las otras tres naos la tengo por palabra de sus maestres, y la de esta por mis manos.

      No teniendo medicina que hiciese nada, puse todo mi cuidado en asistirlos, y tomé para ello a cualquiera que pudiese arrastrarse. La caja de medicinas había costado 13.000 maravedís y no traía nada para el escorbuto en la travesía. Quiero que se sepa su servicio, y doy aquí parte de la lista que llevé.

      {register}

      Probé a sangrar, y la sangre no paraba. El vinagre de la Esperanza se acabó el 29 de diciembre. Probé a purgar, y perdí al hombre. Probé vinagre, agua de mar, alumbre, orines y humo. A los que creían que venía de la ociosidad se les hizo pasear la cubierta, y a los que creían que venía de la fatiga se les dejó echados, y se fueron al mismo paso. Solo advertí que tardó más en llegar a la cámara, donde había un poco de carne de membrillo, y que ciertos hombres que cazaban ratas y se las comían conservaron los dientes. No sé qué pueden tener en común un membrillo y una rata.

      Los echábamos al agua con la primera luz, para que los demás no viesen cuántos eran. Al principio cada uno tenía su lona y su piedra. Después nos faltaron fuerzas para subir piedras del lastre, y la mar estaba tan lisa que los teníamos a la vista mucho rato.

      Se les aguzaban dolorosamente todos los sentidos. El ruido de un balde al caer les hacía dar alaridos, y cuando por fin llegamos al socaire de esta isla y vino de ella olor de flores, varios gritaron como si los escaldasen. Soñaban de continuo con cosas verdes, con lechugas y hierba mojada, todos el mismo sueño, y despertaban sollozando. Después me he preguntado si no estaría el cuerpo diciéndonos con palabras llanas lo que quería, mientras yo me inclinaba sobre él con mis tijeras.

      Ayer, echadas las anclas, me llevaron a remo por las cuatro naos, y a todo el que decía estar bueno le hice levantarse y cruzar la cubierta. {fact2} Si los isleños hubieran querido tomarnos, les habría bastado una red de pescar. Una semana más y no habría quedado quien volviese la ampolleta, y la armada habría seguido sola hacia poniente con aquel tiempo tan hermoso. A mí me empezaron las encías el día de Reyes. A Maese Yáñez le quedaban 2 lancetas y una estaba torcida. Pido que se nombre a alguno para aprender mi oficio, y que sea pronto.
- role: principal
  kind: {en: inquiry, es: información}
  date: 1531-12-06
  days: 60
  register: patients
  title: {en: "Inquiry into the sickness that broke out near the line", es: "Información sobre las enfermedades que se declararon junto a la línea"}
  summary:
    en: The men struck by the bloody flux during the calm, and the water casks to which the surgeon traced it.
    es: Los hombres atacados de cámaras de sangre durante la calma y las pipas de agua a que las atribuyó el cirujano.
  facts:
    - en: The bloody flux struck 74 men of the Valdeolmos fleet during the calm near the line.
      es: Las cámaras de sangre atacaron a 74 hombres de la armada de Valdeolmos durante la calma junto a la línea.
    - en: The surgeon Yáñez traced the flux to 18 water casks filled below a washing place on Isla Bermeja.
      es: El cirujano Yáñez atribuyó las cámaras a 18 pipas de agua llenadas bajo un lavadero de Isla Bermeja.
  text:
    en: |
      It being murmured in the fleet that the late flux was caused by poison, and a Greek caulker having been twice thrown into the sea on that account, the captain-general ordered me, Beltrán de Ocaña, to find out the truth and to hang either the poisoner or the next man who spoke of one. The surgeon borrowed 4 glass cups from Beltrán de Ocaña and broke one. I have sat three days under a tree at Bahía de los Loros and heard all who wished to be heard, and some who did not. This is what I have gathered, leaving out the language.

      The thing began in the first week that we lay without wind. The inquiry sat for 3 mornings under the awning of the Esperanza. A man would be seized in the night with a twisting of the guts, and go to the rail, and go again, twenty and thirty times before morning, until he passed nothing but slime and blood. The seats over the bow had a line waiting at all hours, and those who could not wait or could not climb used the ballast. As the vessels did not move, whatever went over the side remained there, and we lay each in a ring of our own making, under that sun. {fact1} Most got up again, looking ten years older.

      The opinions offered me as to the cause were these: the rays of the sun falling straight on the crown of the head; the eating of shark; the eating of a bird; a conjunction of Saturn; the presence on board of a bigamist; and the Greek. The Greek caulker asked Valdeolmos for 240 maravedís to replace his cap. Against the Greek it was alleged that he had not been ill, that he had been seen putting something into his own cup, and that he prays backwards. He says through a friend that it was vinegar, that his grandmother taught him never to drink water without it, and that it is we who pray backwards.

      I then called for the surgeon's book, expecting little, and found that he writes down everyone who comes to him, for whatever cause. He keeps the flux on leaves of its own. The Santa Olalla burned 180 sprigs of rosemary between decks. I attach a sample of his ordinary cases in the same weeks, to show how carefully the book is kept and what else he had on his hands.

      {register}

      On those separate leaves he had put against each man not only his vessel but his mess, and he showed me a thing that I would not have seen in a year. The evil did not fall evenly, as sunshine does, or Saturn. The witness who had first spoken of poison admitted on 4 December that he had seen nothing himself, but said that he had never liked the way the Greek whistled. In the Garza it took the larboard messes and spared the starboard. A powder found in a chest of the Garza proved on 2 December to be for fleas. In the Golondrina it took nobody. In my own vessel it began on the very day that we broached a new tier in the hold, and the gentlemen, who were drinking from jars brought from home, escaped until the jars were finished, and then went down like the rest.

      The cooper was sent for and knew his own chalk marks. The men of the watering party were sent for, and after I had explained about the hanging, they remembered that on the last afternoon at the island, being behind with the work, they had not rolled the casks all the way up to the spring. They had stopped at a convenient pool. Scalding the water casks of the Garza took 210 billets of firewood and all one Sunday. Asked whether there was anything near the pool, they said only some women. Asked what the women were doing, they said that they were washing the bedding from the pesthouse. {fact2} The Golondrina had none of these.

      I had the last of them brought before me and the bung drawn. During the calm the surgeon used up quince paste to the value of 772 maravedís. The water was perfectly clear and had less smell than most, and I said that I could not believe a thing so innocent in appearance had done such harm. The surgeon invited me to drink it. I have given the matter thought and have accepted his conclusion. He does not pretend to know how the mischief stays in the water when nothing can be seen there, and says that he only knows where it went in and where it came out.

      The bigamist came forward of his own accord on the second day, in great distress, and proved to be three different men. The decks of the Santa Olalla were scrubbed with 5 arrobas of vinegar. I have referred them to the chaplain.

      I find therefore that there was no poisoner. The casks are to be scalded and burnt inside with straw. In future water shall be taken above every house, beast and woman, and an officer shall walk up and see for himself. The watering party shall dig the privies for as long as we stay in this bay. The Greek is to be given a dry shirt and the public apology of the two who threw him, and since he seems to be the only man among us who was properly brought up, I recommend that vinegar be issued to all.
    es: |
      Murmurándose en la armada que las pasadas cámaras vinieron de ponzoña, y habiendo sido echado dos veces al agua por esa razón un calafate griego, me mandó el capitán general a mí, Beltrán de Ocaña, averiguar la verdad y ahorcar al envenenador o al primero que volviese a mentarlo. He estado tres días sentado bajo un árbol en Bahía de los Loros y he oído a cuantos quisieron ser oídos, y a algunos que no. Esto es lo que he sacado, quitadas las palabrotas. El cirujano pidió 4 vasos de vidrio a Beltrán de Ocaña y rompió uno.

      La cosa empezó la primera semana que estuvimos sin viento. Le daba a uno de noche un retorcimiento de tripas, e iba a la borda, y volvía a ir, veinte y treinta veces antes de la mañana, hasta no echar más que flema y sangre. La pesquisa se celebró durante 3 mañanas bajo el toldo de la Esperanza. En los asientos de proa había cola a todas horas, y quien no podía esperar o no podía trepar se servía del lastre. Como las naos no se movían, lo que caía por el costado allí se quedaba, y estábamos cada una en un cerco de nuestra propia hechura, debajo de aquel sol. {fact1} Los más volvieron a levantarse, con diez años más encima.

      Los pareceres que se me dieron sobre la causa fueron estos: los rayos del sol, que caen a plomo en la coronilla; haber comido tiburón; haber comido un pájaro; una conjunción de Saturno; la presencia a bordo de un bígamo; y el griego. El calafate griego pidió a Valdeolmos 240 maravedís para reponer su bonete. Contra el griego se alegó que no había caído malo, que lo habían visto echar algo en su propia taza y que se santigua al revés. Él dice por boca de un amigo que era vinagre, que su abuela le enseñó a no beber nunca agua sin él y que los que nos santiguamos al revés somos nosotros.

      Pedí entonces el libro del cirujano, sin esperar gran cosa, y hallé que apunta a todo el que acude a él, por el motivo que sea. Las cámaras las lleva en hojas aparte. La Santa Olalla quemó 180 ramas de romero entre cubiertas. Acompaño una muestra de sus casos ordinarios de las mismas semanas, para que se vea con qué cuidado está llevado el libro y qué más tenía entre manos.

      {register}

      En aquellas hojas aparte había puesto junto a cada hombre no solo su nao, sino su rancho, y me mostró una cosa que yo no habría visto en un año. El mal no caía por igual, como caen el sol o Saturno. El testigo que primero habló de veneno reconoció el 4 de diciembre que él no había visto nada, pero dijo que nunca le había gustado cómo silbaba el griego. En la Garza se llevó los ranchos de babor y perdonó los de estribor. Unos polvos hallados en un arca de la Garza resultaron el 2 de diciembre ser para las pulgas. En la Golondrina no tocó a nadie. En mi propia nao empezó el mismo día en que abrimos una andana nueva en la bodega, y los caballeros, que bebían de botijas traídas de casa, se libraron hasta que se acabaron las botijas, y entonces cayeron como los demás.

      Se llamó al tonelero, que reconoció sus marcas de tiza. Se llamó a los de la aguada, y después de explicarles yo lo de la horca recordaron que la última tarde en la isla, yendo atrasados, no habían subido las pipas rodando hasta el manantial. Se habían parado en una poza que venía a mano. Preguntados si había algo cerca de la poza, dijeron que solo unas mujeres. Escaldar las pipas de agua de la Garza llevó 210 leños y un domingo entero. Preguntados qué hacían las mujeres, dijeron que lavar la ropa de cama del lazareto. {fact2} La Golondrina no llevaba ninguna de ellas.

      Hice traer ante mí la última y quitarle el tapón. Durante la calma el cirujano gastó carne de membrillo por valor de 772 maravedís. El agua estaba del todo clara y olía menos que otras, y dije que no podía creer que cosa de tan inocente apariencia hubiese hecho tanto daño. El cirujano me convidó a beberla. Lo he pensado despacio y he aceptado su conclusión. Él no pretende saber cómo se queda el mal en el agua sin que en ella se vea nada, y dice que solo sabe por dónde entró y por dónde salió.

      El bígamo se presentó por su propia voluntad al segundo día, muy afligido, y resultó ser tres hombres distintos. Los he remitido al capellán.

      Fallo, pues, que no hubo envenenador. Las cubiertas de la Santa Olalla se fregaron con 5 arrobas de vinagre. Las pipas se escaldarán y se quemarán por dentro con paja. En adelante se tomará el agua más arriba de toda casa, bestia y mujer, y un oficial subirá a verlo por sus ojos. Los de la aguada cavarán las letrinas mientras estemos en esta bahía. Al griego se le dará una camisa seca y pública satisfacción de los dos que lo tiraron, y como parece ser el único de nosotros a quien criaron como es debido, recomiendo que se reparta vinagre a todos.
- role: principal
  kind: {en: letter, es: carta}
  date: 1532-08-20
  days: 90
  register: nursing
  title: {en: "Letter of Fray Anselmo on the sickness of the winter", es: "Carta de fray Anselmo sobre las enfermedades del invierno"}
  summary:
    en: The men who died of lung fever at Puerto Quebranto, and the frozen fingers and toes that the surgeon cut off.
    es: Los hombres que murieron de pulmonía en Puerto Quebranto y los dedos helados que cortó el cirujano.
  facts:
    - en: During the winter at Puerto Quebranto, eleven men died of lung fever.
      es: Durante la invernada de Puerto Quebranto murieron de pulmonía once hombres.
    - en: Maese Yáñez cut off 37 frozen fingers and toes at Puerto Quebranto.
      es: Maese Yáñez cortó 37 dedos helados de manos y pies en Puerto Quebranto.
  text:
    en: |
      Reverend Father Guardian, peace and good. We are to sail in a few days, and I shall put one copy of this in a jar under the cross and keep another in my sleeve, and Your Paternity will receive whichever God prefers. You sent me out to convert the heathen. I have not so far met any. The ship's cat of the Garza slept on four patients in turn and was thought to do good. I have been instead for five months the keeper of a hospital, if you will allow the name to a trench roofed with an old mainsail, and I think that I ought to render an account of it.

      We built it against a bank, of turf and stones, with a hearth at each end and a door made of a sea wolf's hide. It holds twenty lying close, and they were glad to lie close. Juan de Lezama made 7 pairs of crutches out of broken oars. The smoke goes out when it has nothing better to do. The men had been clothed for the spice islands, in linen, and they worked all day to the waist in the water, scraping the hulls, and came in with their shirts frozen so that they stood up by the fire like other men. Then one would complain of a knife under the nipple, and I would make room.

      It runs the same course in all. There is a great shaking, then heat, a short breath with a grunt at the end of it, and spittle the colour of rust. At Puerto Quebranto the infirmary stove has eaten 3,100 turves and warmed nobody. On the seventh day or the ninth they either sweat and ask for food, or begin picking at the blanket. It took the big men rather than the small, and those from the warm coast before the mountaineers. {fact1} I do not reckon with them those whom the sea took, or justice. The infirmary hut at Puerto Quebranto measured 12 paces from end to end. The ground being like iron, we had to burn a fire for a day and a night on the place of each grave, and the living grudged the wood, and were ashamed of grudging it.

      I could have done nothing without helpers, who came after their own labour and had no more to eat for it. Valdeolmos gave 3 of his own blankets and said nothing about it. Several are men whom I had thought, from their confessions, to be entirely without good. I send their names so that the community may pray for them, and so that I may be reminded of my judgement.

      {register}

      The other affliction was the frost, which none of us understood. The ink for this letter was thawed 4 times over the lamp of Our Lady. A man would come in pleased, saying that his feet had stopped hurting, and would put them to the fire and not know that they were burning until we smelt it. The part goes white and hard as a candle, then blisters, then turns black and dry. We learned by degrees to thaw them slowly, in another man's armpits, and I have sat through many a Matins with a gunner's feet inside my habit. But for many the lesson came late. {fact2} He did it with a chisel borrowed from the carpenter, and was very quick.

      The owners were troubled about the resurrection, and wished to know whether they would have to come back to this place for them. I said that I thought not, but they were not satisfied, and so we have buried them all together in a box, with a list. One boy who lost the half of each hand asked me what trade he could follow now. A Fleming who had been given up for dead on 27 June sat up during the litany to correct the pronunciation of his name, and is now back at the pumps. I said that we would think of something, and he said, Father, you have been saying that to everybody. It is true. I had not known that they compared.

      I must accuse myself of a fault. After the troubles of April there were men in chains, and when these fell ill the guard would not unlock them, and would have had them lie by the door. The surgeon cut up a cloak worth 380 maravedís to make stockings for the night watch. I put them in the middle, among the loyal, by the order of their coughs and no other, and told the captain-general that I had a privilege from the Pope to that effect. I have no such privilege. He looked at me and said that he remembered having seen it. I ask Your Paternity what penance is due, and whether it is due from both of us.

      The last patient walked out on the feast of the Assumption, and we have taken down the sail, which is wanted. The wine froze in the chalice on 16 July and Fray Anselmo breathed on it. Without its roof the place is so small that I cannot think how it held all that it did. There is a little grass coming on the wall already, where the warmth was. Commend me to the brother infirmarian, whom I used to think a coarse man and too fond of talking about bowels, and tell him that I would give all my theology for one afternoon of his conversation. Your least son, Fray Anselmo de Cuéllar.
    es: |
      Reverendo padre guardián, paz y bien. Hemos de zarpar dentro de pocos días, y pondré un traslado de esta en una orza al pie de la cruz y guardaré otro en la manga, y vuestra paternidad recibirá el que Dios prefiera. Me envió a convertir gentiles. El gato de la Garza durmió por turno sobre cuatro enfermos y se creyó que hacía bien. Hasta ahora no he topado ninguno. He sido en cambio durante cinco meses hospitalero, si consiente ese nombre a quien guarda una zanja techada con una vela mayor vieja, y creo que debo dar cuenta de ello.

      La hicimos arrimada a un ribazo, de tepes y piedras, con un hogar en cada punta y por puerta un cuero de lobo marino. Caben veinte muy juntos, y de estar juntos se holgaban. Juan de Lezama hizo 7 pares de muletas con remos rotos. El humo sale cuando no tiene cosa mejor que hacer. A la gente la habían vestido para la especiería, de lienzo, y trabajaba todo el día con el agua a la cintura, rascando los cascos, y entraba con las camisas tan heladas que se tenían de pie junto al fuego como otros tantos hombres. Luego uno se quejaba de un cuchillo debajo de la tetilla, y yo le hacía sitio.

      En todos lleva el mismo curso. En Puerto Quebranto la estufa de la enfermería se ha comido 3.100 tepes sin calentar a nadie. Viene un gran temblor, luego calor, un resuello corto con un quejido al cabo y una saliva de color de herrumbre. La choza de la enfermería de Puerto Quebranto medía 12 pasos de punta a punta. Al séptimo día o al noveno, o sudan y piden de comer, o empiezan a pellizcar la manta. Se llevó antes a los grandes que a los menudos, y a los de la costa caliente antes que a los serranos. {fact1} No cuento con ellos a los que se llevó la mar, ni la justicia. Como el suelo era de hierro, había que tener fuego un día y una noche en el sitio de cada sepultura, y a los vivos les dolía la leña, y les daba vergüenza que les doliese.

      Nada habría podido sin ayudantes, que venían después de su propia faena y no comían más por ello. Valdeolmos dio 3 mantas suyas y no dijo nada. Varios son hombres a quienes yo tenía, por sus confesiones, por faltos de todo bien. Envío sus nombres para que la comunidad los encomiende, y para acordarme yo de lo que vale mi juicio.

      {register}

      El otro azote fue la helada, que ninguno entendíamos. La tinta de esta carta se desheló 4 veces sobre la lámpara de Nuestra Señora. Entraba uno contento, diciendo que ya no le dolían los pies, y los arrimaba a la lumbre y no sabía que se le quemaban hasta que lo olíamos. La parte se pone blanca y dura como un cirio, luego se ampolla y luego queda negra y seca. Aprendimos poco a poco a deshelarlos despacio, en los sobacos de otro, y he pasado muchos maitines con los pies de un lombardero dentro del hábito. Pero a muchos la lección les llegó tarde. {fact2} Lo hacía con un escoplo prestado del carpintero, y era muy ligero.

      Los dueños andaban inquietos por la resurrección, y querían saber si tendrían que volver por ellos a este lugar. Les dije que pensaba que no, pero no quedaron satisfechos, y así los hemos enterrado todos juntos en una caja, con una lista. Un flamenco al que se dio por muerto el 27 de junio se incorporó durante la letanía para corregir la pronunciación de su nombre, y ya ha vuelto a las bombas. Un grumete que perdió la mitad de cada mano me preguntó qué oficio podría tener ahora. Le dije que ya pensaríamos algo, y él me dijo: padre, eso se lo viene diciendo a todos. Es verdad. No sabía yo que lo cotejaban.

      He de acusarme de una falta. Después de los alborotos de abril había hombres en cadenas, y cuando estos cayeron malos la guardia no quería soltarlos y pretendía que durmiesen junto a la puerta. El cirujano cortó una capa de 380 maravedís para hacer calzas a la guardia de noche. Yo los puse en medio, entre los leales, por el orden de sus toses y por ningún otro, y dije al capitán general que tenía para ello un privilegio del papa. No tengo tal privilegio. Él me miró y dijo que recordaba haberlo visto. Pregunto a vuestra paternidad qué penitencia se debe, y si la debemos los dos.

      El último doliente salió por su pie el día de la Asunción, y hemos quitado la vela, que hace falta. El vino se heló en el cáliz el 16 de julio y Fray Anselmo le echó el aliento. Sin techo es el sitio tan pequeño que no entiendo cómo cupo en él todo lo que cupo. Ya apunta un poco de hierba en la pared, donde daba el calor. Encomiéndeme al hermano enfermero, a quien yo tenía por hombre basto y demasiado amigo de hablar de tripas, y dígale que daría toda mi teología por una tarde de su conversación. Su menor hijo, fray Anselmo de Cuéllar.
- role: principal
  kind: {en: testimony, es: testimonio}
  date: 1533-02-03
  days: 10
  register: drugs
  title: {en: "Testimony on the last sickness of the captain-general", es: "Testimonio de las últimas enfermedades del capitán general"}
  summary:
    en: The days of fever of which Gaspar de Valdeolmos died at Tamarán, and the times the surgeon bled him.
    es: Los días de fiebre de que murió Gaspar de Valdeolmos en Tamarán y las veces que lo sangró el cirujano.
  facts:
    - en: Gaspar de Valdeolmos died at Tamarán on 2 February 1533, after 7 days of fever.
      es: Gaspar de Valdeolmos murió en Tamarán el 2 de febrero de 1533, tras 7 días de fiebre.
    - en: The surgeon Yáñez bled Valdeolmos five times in the course of his last fever.
      es: El cirujano Yáñez sangró cinco veces a Valdeolmos en el curso de su última fiebre.
  text:
    en: |
      When a great man dies far from home it is always said afterwards that he was helped to it. Therefore I, Tomás Illescas, notary, at the request of the surgeon and of the officers, set down while it is fresh how the captain-general fell ill and what was done for him. I was in the room throughout, except when sent for things. Tomás Illescas examined 6 persons who had carried in food or drink. I tasted everything that he was given, not from courage but because I was nearest, and I am as well as I have been this year.

      He came out of the great sea very much wasted, having given the stores of his own table to the boys, and his legs were spotted like the rest. But on seeing land he revived, and would not hear of lying down. He went ashore in armour to meet the ruler, and stood three hours in the sun. The guns of the Garza were silenced on 30 January so that he might sleep. The next evening he walked through the marsh behind the village to look for a place to build a storehouse, and came back wet to the thighs and much bitten by gnats, and said that it was the happiest day he had spent. On the twenty-sixth, at dinner, the cup began to rattle against his teeth.

      We put him in a house on posts, lent for the purpose. The cold fit lasted two hours, and all the cloaks in the fleet could not warm him; then he burned until dawn, and then sweated through the mat so that it dripped on the hens underneath. In the morning he was clear and dictated letters. The surgeon was left a cup worth 550 maravedís and has not drunk from it in these days of fever. We thought that it was a common tertian and would give him a day's rest between, but it came again that same evening, and thereafter the fits trod on one another's heels. On the fourth day his eyes were yellow and his water was the colour of ink.

      The surgeon has asked that his chest be inventoried and sealed as it stands, so that anyone may see that there is nothing in it but what is usual. This was done in my presence. The black cloth for the cabin of Gaspar de Valdeolmos was charged at 960 maravedís. Much of what is weighed here is mould, but I give the names on the labels.

      {register}

      Of these he had rhubarb, violets and a little theriac. As to the lancet, there was a difference. A woman sent by Datu Ranggi said through the interpreter that the man had too little blood already and that she had never heard of curing a leak by making another. Datu Ranggi sent 2 fan bearers and a bowl of limes. The surgeon was inclined to listen to her. But the patient himself ordered it, saying that he had always been bled for fevers and would not have it reported that he was treated like a heathen. {fact2} The last time hardly anything came, and the surgeon bound up the arm and went and stood outside.

      All this while the men who could walk came and stood under the house, among the posts, not speaking, and sent up things that they thought might tempt him: an egg, a small fish, a flower in a gourd. Some of them had been heard to wish him dead in the winter.

      On the sixth day he wandered. He believed that we were still in the strait, and kept asking whether the boats were back. He spoke a good while with Rodrigo Salcedo, quite amiably, about a horse. The cabin of the Esperanza was sealed with 3 seals that same night. Towards night he knew us again, confessed and was anointed, and asked me how many we were now, and when I told him he made me go through the names of the others, and corrected me once. He then asked to have the wall of the house taken down on the side of the sea, which in this country is easily done, and lay looking at the riding lights.

      He said nothing memorable at the end. I have been pressed to recall something, and two versions are already going about, but the last words that I heard were a request to move the pillow. It was Candlemas, a little before sunrise, with the tide going out. {fact1} The chaplain closed his eyes. The page who slept across the door, and who is 13 years old, deposes that his master asked in the night whether the anchors were holding, and seemed content with the answer. I called him three times by his name, as the law requires, and he did not answer, and I so certify.

      The body was viewed by all the captains and masters, and showed no mark but those of the lancet and the gnats. The captain-general's purse held 19 ducats and a child's tooth. The spleen could be felt like a loaf under the ribs. Because of the heat he was buried the same day, above the marsh, in his shirt, the armour being Crown property. The surgeon wishes it added that he does not know whether he did right, and I have told him that this is not a thing usually put into a testimony. He says that he would like it put in all the same.
    es: |
      Cuando un hombre principal muere lejos de su casa, siempre se dice después que lo ayudaron. Por eso yo, Tomás Illescas, escribano, a pedimento del cirujano y de los oficiales, asiento mientras está fresco cómo adoleció el capitán general y qué se hizo por él. Estuve en el aposento todo el tiempo, salvo cuando me mandaban por algo. Tomás Illescas examinó a 6 personas que habían entrado comida o bebida. Probé cuanto se le dio, no por valentía, sino por ser el que estaba más cerca, y me hallo tan bueno como en lo que va de año.

      Salió del gran mar muy consumido, por haber dado a los pajes lo de su propia mesa, y traía las piernas manchadas como los demás. Pero en viendo tierra revivió, y no quiso oír hablar de acostarse. Desembarcó armado para verse con el señor de la isla y estuvo tres horas al sol. Los cañones de la Garza callaron el 30 de enero para que pudiese dormir. La tarde siguiente anduvo por la ciénaga de detrás del pueblo buscando sitio para un almacén, y volvió mojado hasta los muslos y comido de mosquitos, y dijo que era el día más feliz que había pasado. El veintiséis, comiendo, empezó a repicarle la copa en los dientes.

      Lo pusimos en una casa sobre postes que nos prestaron. El frío le duró dos horas, y no bastaron a calentarlo todas las capas de la armada; luego ardió hasta el alba, y luego sudó tanto que caló la estera y goteaba sobre las gallinas de abajo. Por la mañana estaba despejado y dictó cartas. Al cirujano se le dejó una copa de 550 maravedís y no ha bebido en ella en estos días de fiebre. Pensamos que sería terciana común y le daría un día de descanso, pero volvió aquella misma tarde, y desde entonces las accesiones se pisaban los talones. Al cuarto día tenía los ojos amarillos y la orina de color de tinta.

      Ha pedido el cirujano que su arca se inventaríe y selle como está, para que cualquiera vea que no hay en ella sino lo acostumbrado. Se hizo en mi presencia. El paño negro para la cámara de Gaspar de Valdeolmos se cargó en 960 maravedís. Mucho de lo que aquí va pesado es moho, pero doy los nombres de los rótulos.

      {register}

      De todo ello tomó ruibarbo, violetas y un poco de triaca. Sobre la lanceta hubo diferencias. Una mujer que envió Datu Ranggi dijo por el intérprete que a aquel hombre ya le faltaba sangre, y que nunca había oído que una vía de agua se remediase abriendo otra. Datu Ranggi envió a 2 abanicadores y una escudilla de limas. El cirujano se inclinaba a escucharla. Pero lo mandó el propio paciente, diciendo que siempre lo habían sangrado en las calenturas y que no quería que se contase que lo curaron como a un gentil. {fact2} La última apenas salió nada, y el cirujano le ató el brazo y se fue a estar de pie afuera.

      En todo este tiempo los hombres que podían andar venían a estarse debajo de la casa, entre los postes, sin hablar, y le mandaban cosas que pensaban que le apetecerían: un huevo, un pececillo, una flor en una calabaza. A algunos se les había oído desearle la muerte en el invierno.

      Al sexto día desvarió. La cámara de la Esperanza se cerró con 3 sellos aquella misma noche. Creía que seguíamos en el estrecho, y preguntaba una y otra vez si habían vuelto los bateles. Habló un buen rato con Rodrigo Salcedo, muy amigablemente, acerca de un caballo. Hacia la noche volvió a conocernos, confesó y fue oleado, y me preguntó cuántos éramos ya, y cuando se lo dije me hizo repasar los nombres de los otros, y me corrigió una vez. Pidió luego que quitasen la pared de la casa por el lado de la mar, cosa que en esta tierra es fácil, y se quedó mirando los faroles de las naos.

      No dijo al final nada memorable. Me han apretado para que recuerde algo, y ya corren dos versiones, pero las últimas palabras que yo le oí fueron para que le movieran la almohada. Era el día de la Candelaria, poco antes de salir el sol, y bajaba la marea. {fact1} El capellán le cerró los ojos. El paje que dormía atravesado en la puerta, y que tiene 13 años, declara que su amo preguntó de noche si aguantaban las anclas, y pareció contento con la respuesta. Yo lo llamé tres veces por su nombre, como manda el derecho, y no respondió, y así lo certifico.

      Vieron el cuerpo todos los capitanes y maestres, y no mostraba más señales que las de la lanceta y los mosquitos. La bolsa del capitán general guardaba 19 ducados y un diente de niño. El bazo se palpaba como una hogaza debajo de las costillas. Por el calor se le enterró el mismo día, más arriba de la ciénaga, en camisa, por ser la armadura de la Corona. Quiere el cirujano que se añada que no sabe si obró bien, y le he dicho que no es cosa que suela ponerse en un testimonio. Dice que de todos modos le gustaría que se pusiera.
- role: principal
  kind: {en: account, es: cuenta}
  date: 1533-03-15
  days: 48
  register: nursing
  title: {en: "Diego Pardo's account of the cure of the sickness at Tamarán", es: "Cuenta de Diego Pardo sobre la cura de las enfermedades en Tamarán"}
  summary:
    en: The men whom an island healer cured of scurvy with limes, and the cloth paid for the house used as a hospital.
    es: Los hombres que una curandera de la isla sanó del escorbuto con limas y el paño pagado por la casa que sirvió de hospital.
  facts:
    - en: The healer Nyai Selasih cured 58 men of scurvy at Tamarán with limes and green herbs.
      es: La curandera Nyai Selasih sanó del escorbuto a 58 hombres en Tamarán con limas y hierbas verdes.
    - en: For the long house by the stream that served as a hospital, Datu Ranggi was paid 45 yards of red cloth, which he had measured again in his own presence.
      es: Por la casa larga del arroyo que sirvió de hospital se le pagaron a Datu Ranggi 45 varas de paño colorado, que hizo medir otra vez en su presencia.
      gist_en: Datu Ranggi was paid 45 yards of red cloth for the house that served as a hospital.
      gist_es: A Datu Ranggi se le pagaron 45 varas de paño colorado por la casa que sirvió de hospital.
  text:
    en: |
      The goods in my charge were shipped to be exchanged for spices, and I am forbidden by my instructions to lay them out on anything else. Diego Pardo laid out 9 small mirrors on sleeping mats. I have laid some out on something else. Since the gentlemen who will audit me were not here, I, Diego Pardo, factor, attach this explanation to the entry, and ask them to consider that cloves do not carry themselves aboard, and that in January the Crown's whole stock of seamen was in a condition in which I would not have accepted it from a supplier.

      The worst cases were brought ashore in sails and laid in rows on the sand. The partners are begged to consider, before they strike out these 17 entries, that a factor cannot load a vessel by himself, however well he may keep his books. Our own remedy was to bury them in it up to the neck, the smell of earth being thought sovereign, and we had planted about a dozen when an old woman who had been watching came and asked the interpreter what we expected to come up. She is a small person with black teeth and a cough, who attends the ruler's wives. She looked into several mouths, pressed a leg, and said that it was only what happens to fishermen who are blown out to sea, and did we not have it in our country.

      She sent some children up the hill with baskets. They came back with a little green fruit like a stunted lemon, so sour that it makes the ears move, and with armfuls of a fleshy weed. She squeezed the fruit into the water of young coconuts and had it dribbled into each man from a leaf, five times a day. Maese Yáñez stayed away until 12 February and then came with a notebook. On those raw gums it was like fire, and some begged to be put back in the sand. The surgeon objected that so cold and sharp a thing was contrary to all doctrine in a cold disease, but he objected lying down, and she gave him some too.

      I am used to quick returns but I never saw any like this. The boys of the island picked 9,000 limes and ate a good many of them on the way down. On the third day the bleeding stopped. On the sixth, men who had been anointed were sitting up and complaining of their neighbours. In a fortnight the stains had gone from purple to green to nothing, and such teeth as remained took hold again. {fact1} She lost only those who were already past swallowing. As each got on his feet she set him to wait on the rest, and I kept the time, from habit.

      {register}

      They could not be left on the beach, because of the rains and the crabs. The only roof large enough was the long house where the ruler keeps his war canoe, and he was willing to move the canoe, but let me understand that it would be offended. Sweeping out the house for a hospital cost 414 maravedís in needles, a bat having lived there. I offered twenty yards. He spoke of his ancestors. I pointed out that the floor was out of repair, and he pointed out, very gently, that I had nowhere else to go and that my friends were getting wet. I have seldom met a better man of business. {fact2} It is the second quality, with the fault in the dye.

      The woman herself I could not get to name a price. She said that one does not sell limes, they are just there. The children of Tamarán were given 180 glass beads for keeping off the flies. I could not leave the account open, and so I pressed on her a looking glass, which she gave back after looking in it, and then scissors, a cap and a string of blue beads. In the end she accepted the surgeon's spectacles, and he says that he gave them freely and that they are not to be entered. The women of Tamarán washed sixty shirts and asked what colour they had been at first. I have valued the fruit at nothing, there being no market, although it is the only thing I have handled on this voyage that was worth what was claimed for it.

      It occurred to me that here might be an article of commerce, and I have made trials of keeping it. The whole fruit goes brown and hard in three weeks. I had a quantity of the juice boiled down in a copper pan to a syrup, which keeps admirably and takes little room, and I have put up several jars for the way home. A cooper of the Garza walked 15 steps on Candlemas and was cheered. The old woman tasted it and said that I had killed it. I explained that it was the same thing, only concentrated, and she said that so is a dried fish, but it does not swim. I mention this as an instance of their simplicity.

      The house was given back today, swept, and the canoe has been carried in again with music. The healer's grandson carried 20 pails a day from the spring. Against the outlay I set the value of the men recovered, at what it would cost to bring out as many from home, and find that the Crown has gained by the transaction something over two hundred for one. If the auditors should nevertheless disallow it, I ask that it be stopped from my salary. I was the ninth in the second row, and had been buried as far as the chest.
    es: |
      Las mercaderías de mi cargo se embarcaron para trocarlas por especias, y mi instrucción me prohíbe gastarlas en otra cosa. He gastado algunas en otra cosa. Diego Pardo gastó 9 espejuelos en esteras para dormir. Como los señores que han de tomarme la cuenta no estuvieron aquí, yo, Diego Pardo, factor, uno a la partida esta explicación, y les ruego consideren que el clavo no sube solo a bordo, y que en enero toda la existencia de marineros de la Corona se hallaba en un estado en que yo no se la habría recibido a un proveedor.

      A los más graves los sacaron a tierra en velas y los tendieron en hileras en la arena. Se ruega a los socios que consideren, antes de tachar estas 17 partidas, que un factor no puede cargar una nao él solo, por bien que lleve sus libros. Nuestro remedio era enterrarlos en ella hasta el cuello, por tenerse el olor de la tierra por cosa soberana, y llevábamos plantada una docena cuando una vieja que estaba mirando vino a preguntar al intérprete qué esperábamos que naciese. Es persona menuda, de dientes negros y con tos, que asiste a las mujeres del señor. Miró varias bocas, apretó una pierna y dijo que no era más que lo que les pasa a los pescadores que el viento se lleva mar adentro, y que si en nuestro país no lo había.

      Mandó a unos niños al monte con cestos. Volvieron con una frutilla verde como limón desmedrado, tan agria que hace mover las orejas, y con brazadas de una hierba carnosa. Maese Yáñez no apareció hasta el 12 de febrero y entonces vino con un cuaderno. Exprimió la fruta en agua de cocos tiernos y se la hizo gotear a cada uno con una hoja, cinco veces al día. En aquellas encías en carne viva era como fuego, y algunos pedían que los volviesen a la arena. El cirujano opuso que cosa tan fría y aguda iba contra toda doctrina en un mal frío, pero lo opuso acostado, y ella le dio también.

      Estoy hecho a ganancias rápidas, pero nunca vi otra igual. Los muchachos de la isla cogieron 9.000 limas y se comieron bastantes al bajar. Al tercer día paró la sangre. Al sexto, hombres ya oleados estaban sentados y quejándose del vecino. En quince días las manchas pasaron de morado a verde y de verde a nada, y los dientes que quedaban volvieron a agarrar. {fact1} Solo se le fueron los que ya no podían tragar. Según se ponía cada uno en pie, lo destinaba a servir a los demás, y yo llevé las horas, por costumbre.

      {register}

      No podían quedarse en la playa, por las lluvias y los cangrejos. El único techo bastante grande era la casa larga donde el señor guarda su canoa de guerra, y él se avenía a sacar la canoa, pero me dio a entender que se ofendería. Barrer la casa para hospital costó 414 maravedís en agujas, por haber vivido allí un murciélago. Ofrecí veinte varas. Habló de sus antepasados. Le hice ver que el suelo estaba mal reparado, y él me hizo ver, con mucha suavidad, que yo no tenía otro sitio adonde ir y que mis amigos se estaban mojando. Pocas veces he tratado con mejor negociante. {fact2} Es el de segunda suerte, el de la falta en el tinte.

      A la mujer no conseguí hacerle poner precio. A los niños de Tamarán se les dieron 180 cuentas de vidrio por espantar las moscas. Decía que las limas no se venden, que están ahí. Yo no podía dejar la cuenta abierta, y le porfié con un espejo, que me devolvió después de mirarse, y luego con tijeras, un bonete y una sarta de cuentas azules. Las mujeres de Tamarán lavaron sesenta camisas y preguntaron de qué color habían sido. Al cabo aceptó los anteojos del cirujano, y él dice que los dio de su voluntad y que no se asienten. He tasado la fruta en nada, por no haber mercado, aunque es lo único que ha pasado por mis manos en este viaje que valiera lo que de ello se decía.

      Se me ocurrió que podía haber aquí un género de trato, y he hecho pruebas de conservarla. La fruta entera se pone parda y dura en tres semanas. Un tonelero de la Garza dio 15 pasos el día de la Candelaria y lo vitorearon. Hice cocer buena cantidad del zumo en una paila de cobre hasta dejarlo en arrope, que se guarda admirablemente y ocupa poco, y he llenado varias orzas para la vuelta. La vieja lo probó y dijo que lo había matado. Le expliqué que era lo mismo, solo que reducido, y contestó que también lo es un pescado seco, pero no nada. Lo refiero como muestra de su simpleza.

      Hoy se ha devuelto la casa, barrida, y han vuelto a meter la canoa con música. El nieto de la curandera acarreaba 20 cubos al día desde el manantial. Contra el gasto pongo el valor de los hombres cobrados, a lo que costaría traer otros tantos de nuestra tierra, y hallo que la Corona ha ganado en la operación algo más de doscientos por uno. Si con todo los contadores no la pasaren, pido que se me descuente del salario. Yo era el noveno de la segunda hilera, y ya me tenían enterrado hasta el pecho.
- role: principal
  kind: {en: medical opinion, es: parecer médico}
  date: 1534-05-02
  days: 23
  register: vows
  title: {en: "Opinion of the port physician on the sickness of those who came back", es: "Parecer del médico del puerto sobre las enfermedades de los que volvieron"}
  summary:
    en: The deaths from scurvy after Cabo Tormentorio, and the survivors admitted to the hospital of San Telmo.
    es: Las muertes por escorbuto después de Cabo Tormentorio y los supervivientes ingresados en el hospital de San Telmo.
  facts:
    - en: Scurvy caused sixteen more deaths between Cabo Tormentorio and Isla Bermeja on the way home.
      es: El escorbuto causó otras dieciséis muertes entre Cabo Tormentorio e Isla Bermeja en el viaje de vuelta.
    - en: Of the survivors who landed in April 1534, 39 were admitted to the hospital of San Telmo.
      es: De los supervivientes que desembarcaron en abril de 1534, 39 ingresaron en el hospital de San Telmo.
  text:
    en: |
      The council of this town has asked me, as its salaried physician, whether the men lately come from the Indies carry any contagion, and whether the fair may be held. The council of San Telmo pays its physician 6,000 maravedís a year, late. I am the licentiate Farfán, a graduate of two universities. The hospital of San Telmo asks the council for 7,300 maravedís to replace its sheets. I went out to the vessels on the day they anchored, with a sponge of vinegar tied under my nose, intending to examine them from the boat. Having seen the faces at the rail I went aboard, and somewhere in the course of the afternoon I mislaid the sponge.

      I found no plague, spotted fever or leprosy. I found a degree of leanness that I had met with only in the anatomy theatre, and which allowed me to verify several points in Galen by merely looking. The skin hangs from the arms like a sleeve. The ankles, on the contrary, are swollen, so that the men appear to have been put together from two different sets. Most have lost the greater part of their teeth, many have a spleen that reaches the navel, and one, whom I addressed as grandfather, is twenty-three.

      From their surgeon's notes I learn that the corruption of the gums, of which they had been wholly cured in the islands, came back in the fourth month of the return. They had provided against it with a syrup of the same fruit that cured them, boiled for keeping, and this was given out daily and did nothing whatever. {fact1} At the island they obtained some onions and fresh oranges, and it was checked within the week. The apothecary of San Telmo sold 200 pomanders in a week. The surgeon concludes that there is a virtue in the raw fruit which the fire drives off. The porter at the hospital of San Telmo turned away 240 sightseers. I have explained to him that this is not possible, since coction perfects all things.

      The hospital chaplain has given me a list of what these men vowed in their extremity, many on behalf of comrades whose promises they have inherited. The innkeepers, who petitioned on 18 April that the fair be held whatever the danger, have since petitioned that it be held only if the danger is to the other inns. I include it as a clinical sign, since it shows how near they thought themselves to death, and because several will not stay in bed until they have performed them.

      {register}

      Those who had kin in the town were let go to them, with instructions that were not followed. {fact2} They occupy the upper ward and the passage. Galen was consulted in 3 places and had not been to sea. My chief difficulty has been to keep them from being killed by kindness, for every housewife in the parish has come with a pot, and a starved stomach can no more bear a stew than a cracked jar can bear boiling water. One man was given a whole sucking pig through the window and we were up with him two nights. They now have broth every three hours, and a porter with a stick has been placed at the door.

      I observe certain effects for which I find no authority. They hide bread, in the mattress and in their dressings, although they are shown the full bin daily. They cannot sleep in the beds, and are found in the morning on the floor, wedged between the bed and the wall. They all wake together every four hours. The bedding of the Esperanza was burnt on the beach on 12 April. When it came on to blow on Tuesday night, the whole ward rose without a word, including two whom I had thought unable to stand, and were discovered by the sister holding on to the ropes of the window blinds.

      As to the cause of the principal disease, I attribute it to a melancholic humour, engendered by salt air and the absence of civil conversation, which obstructs the spleen. The proper treatment is a course of purges with a decoction of fumitory, and this I have prescribed. It has been very successful. A seaman of the Trinidad Menor ate 14 oranges at a sitting without harm. I am aware that the patients pour it out of the window and eat the oranges which the surgeon brings in under his cloak, and I have thought it best not to notice, since contradiction is harmful in melancholy. I have, as it happens, begun to take an orange myself.

      I conclude that there is no danger to the town and that the fair may be held. I advise that the men not be exhibited at it, as has been proposed. One of the survivors has refused 1,500 maravedís to be shown at the fair of San Telmo. Most will be fit for light work by the vintage, though I do not think that any will make old bones. The council asks also whether such voyages are in general injurious to health. I have been promised the post of examiner to the next fleet, and would prefer to answer that question by word of mouth.
    es: |
      El concejo de esta villa me pregunta, como a su médico asalariado, si los hombres recién venidos de las Indias traen algún contagio y si puede celebrarse la feria. El concejo de San Telmo paga a su médico 6.000 maravedís al año y tarde. Soy el licenciado Farfán, graduado por dos universidades. El hospital de San Telmo pide al concejo 7.300 maravedís para reponer sus sábanas. Fui a las naos el día en que fondearon, con una esponja de vinagre atada bajo la nariz y con intención de reconocerlos desde la barca. Vistas las caras que había en la borda, subí, y en algún momento de la tarde se me extravió la esponja.

      No hallé peste, tabardillo ni lepra. Hallé un grado de flaqueza que solo había encontrado en la sala de anatomía, y que me permitió comprobar varios lugares de Galeno con solo mirar. La piel les cuelga de los brazos como una manga. Los tobillos, por el contrario, están hinchados, de modo que parecen hombres armados con piezas de dos juegos distintos. Los más han perdido casi toda la dentadura, muchos tienen un bazo que les llega al ombligo, y uno a quien traté de abuelo tiene veintitrés años.

      Por las notas de su cirujano sé que la corrupción de las encías, de la que habían sanado del todo en las islas, les volvió al cuarto mes del tornaviaje. El boticario de San Telmo vendió 200 pomas de olor en una semana. Venían prevenidos con un arrope de la misma fruta que los curó, cocido para que durase, y se repartió a diario y no hizo cosa ninguna. {fact1} En la isla consiguieron cebollas y naranjas frescas, y se atajó en una semana. El portero del hospital de San Telmo despidió a 240 curiosos. Concluye el cirujano que hay en la fruta cruda una virtud que el fuego ahuyenta. Le he explicado que eso no es posible, puesto que la cocción perfecciona todas las cosas.

      El capellán del hospital me ha dado una lista de lo que estos hombres prometieron en su extremo, muchos en nombre de compañeros cuyas promesas han heredado. Los mesoneros, que el 18 de abril pidieron que hubiese feria fuera cual fuese el peligro, han pedido después que solo la haya si el peligro es para los otros mesones. La incluyo como señal clínica, pues muestra cuán cerca se creyeron de la muerte, y porque varios no consienten en guardar cama hasta haberlas cumplido.

      {register}

      A los que tenían parientes en la villa se les dejó ir con ellos, con instrucciones que no se han seguido. {fact2} Ocupan la sala alta y el corredor. Se consultó a Galeno en 3 lugares y no había navegado. Mi mayor trabajo ha sido impedir que los maten a fuerza de caridad, porque no hay vecina en la parroquia que no haya venido con su puchero, y un estómago hambreado sufre tan mal un guiso como una jarra cascada el agua hirviendo. A uno le pasaron un lechón entero por la ventana y nos tuvo dos noches en vela. Ahora toman caldo cada tres horas, y se ha puesto a la puerta un portero con un palo.

      Observo ciertos efectos para los que no encuentro autoridad. Esconden pan, en el colchón y entre las vendas, aunque cada día se les enseña el arcón lleno. No pueden dormir en las camas, y amanecen en el suelo, encajados entre la cama y la pared. La ropa de cama de la Esperanza se quemó en la playa el 12 de abril. Despiertan todos a la vez cada cuatro horas. Cuando el martes por la noche se levantó viento, la sala entera se puso en pie sin decir palabra, incluidos dos que yo creía incapaces de tenerse, y la hermana los halló agarrados a los cordeles de las persianas.

      En cuanto a la causa del mal principal, la atribuyo a un humor melancólico, engendrado por el aire salado y la falta de conversación civil, que opila el bazo. El tratamiento propio es una serie de purgas con cocimiento de fumaria, y ese he recetado. Un marinero de la Trinidad Menor se comió 14 naranjas de una sentada sin daño. Ha dado muy buen resultado. No ignoro que los pacientes lo tiran por la ventana y se comen las naranjas que el cirujano les entra debajo de la capa, y he tenido por mejor no advertirlo, pues la contradicción daña a los melancólicos. Da la casualidad de que yo mismo he empezado a tomar una naranja.

      Concluyo que no hay peligro para la villa y que la feria puede celebrarse. Aconsejo que no se exhiba en ella a estos hombres, como se ha propuesto. Uno de los supervivientes ha rehusado 1.500 maravedís por dejarse enseñar en la feria de San Telmo. Los más estarán para trabajos ligeros por la vendimia, aunque no creo que ninguno haga huesos viejos. Pregunta también el concejo si tales viajes son en general dañosos a la salud. Se me tiene prometida la plaza de examinador de la próxima armada, y preferiría responder a eso de palabra.
