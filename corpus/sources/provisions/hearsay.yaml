- role: hearsay
  kind: {en: letter, es: carta}
  date: 1531-08-12
  days: 50
  register: purchases
  title: {en: "An innkeeper's letter on what is said of the provisions", es: "Carta de una mesonera sobre lo que se dice de los víveres"}
  summary:
    en: Carters' talk about the biscuit that Pero Lobato loaded at San Telmo.
    es: Habladurías de carreteros sobre el bizcocho que Pero Lobato cargó en San Telmo.
  contradicts: 1
  facts:
    - en: Pero Lobato loaded 3,900 quintals of biscuit at San Telmo for the whole fleet.
      es: Pero Lobato cargó en San Telmo 3.900 quintales de bizcocho para toda la armada.
  text:
    en: |
      Sister, you ask why I have sent neither the cheeses nor the money for mother's masses, and the answer to both is the fleet. It has eaten the town. There is not an egg to be had between here and the ferry, a loaf costs what a hen did, and I am giving my guests a soup that I should be ashamed to wash the step with. They say that it sails on Monday, and I shall go down and wave with the rest, and mean it more than most. The sacristan's nephew is writing this for me, so I shall say nothing of his uncle.

      You will want to know how much they are taking, for your husband will ask. I have not been inside the storehouse, since they let no woman past the door unless she is lending them money. But I have the carters here every night, and one of them has a cousin who holds the horse of a clerk of the treasurer's, and he had it from the clerk, or from someone who was standing near him. {fact1} The carter said it twice and struck the table. The carters from Valdemora broke 2 benches on Saturday. Another, who hauls from upriver, made it a good deal more, but he had been here since noon and I do not go by him.

      So that you may see that I do not exaggerate the prices, I send you a list that a lodger of mine forgot under his bolster, along with a comb and a bill that he has not paid. He ran errands for the steward and copied down what was bought, meaning I think to set up in that line himself. The carters say that Pero Lobato haggled for a whole day over 602 maravedís of garlic. I cannot read it, but the boy says that it is mostly garlic. Show it to your husband and ask him why he sold his beans in April.

      {register}

      Now what do they want with so much bread? That is what we ask one another at the fountain. The barber holds that they are not going for spices at all, but to found a city, and that the biscuit is to build the walls with until they find stone. An egg in San Telmo now costs 3 maravedís, when there is one. The woman who sells tripe has heard that there is a people on the other side of the world who have gold and no ovens, and will give weight for weight. For my part I think that men who are let loose with another person's purse will always buy too much of whatever is dull, so as to seem prudent.

      Of the steward himself I can tell you that he is a short, wide, suspicious man who smells everything. He came here once, and smelled the spoon. It is said that he can tell by biting a crust which side of the hill the wheat grew on, and that he sleeps in the holds like a cat, and that he was once shipwrecked and ate a pilot, though others say only a pilot's dog. The bakers hate him, and yet I notice that two of them have bought mules this summer, and one has put glass in his window. You may make of that what you like. I make nothing, as I have to buy from them.

      They also tell that the captain-general has a private store behind a false wall in his cabin, with hams, marzipan and a live cow that has been taught not to low. I had this from a girl who is walking out with a page. And a pilgrim who slept in the stable assured me that under the line all wine turns to water and all water to wine, so that they need only have changed the marks on the barrels and saved the expense. He had been to Jerusalem, or was going there, and seemed a very well informed person.

      I did see some of it go by with my own eyes, one night when I was up with a tooth. The carts came down the street of the Coopers with sacking round the wheels, and I counted until I lost my place, and then began again, so that I may have counted some twice; and it is true that they go back by the lane and come round again, and that one of the mules seemed familiar. But it was a great many. My neighbour, who sleeps at the back and heard nothing, has since been telling everyone that it was twice as many as I say, and people believe her because she is a widow.

      Our Andresillo wanted to go with them, because he had heard of all that food and thought that it would be a life of eating. I have locked up his shoes until Tuesday. Send me, if you can, a sack of flour and some onions by the carrier, hidden under something that nobody would buy for a voyage, and I will pay you at Michaelmas when things have come down. Kiss the children. Do not repeat what I said of the bakers, or if you do, say that you had it from the barber.
    es: |
      Hermana, me preguntas por qué no he mandado los quesos ni el dinero de las misas de madre, y a las dos cosas respondo que por la armada. Se ha comido la villa. No se halla un huevo de aquí a la barca, una hogaza cuesta lo que antes una gallina, y estoy dando a mis huéspedes una sopa con la que me daría vergüenza fregar el umbral. Dicen que sale el lunes, y bajaré a despedirla con todos, y más de corazón que muchos. Esto me lo escribe el sobrino del sacristán, así que de su tío no diré nada.

      Querrás saber cuánto se llevan, porque tu marido lo preguntará. Yo no he entrado en el almacén, que allí no pasa mujer si no es para prestarles dinero. Pero tengo aquí a los carreteros todas las noches, y uno tiene un primo que le guarda el caballo a un escribiente del tesorero, y lo supo del escribiente, o de alguien que estaba cerca. {fact1} El carretero lo dijo dos veces y dio un golpe en la mesa. Los carreteros de Valdemora rompieron 2 bancos el sábado. Otro, que acarrea de río arriba, lo subía bastante más, pero llevaba aquí desde mediodía y por él no me guío.

      Para que veas que no exagero los precios, te mando una lista que un huésped se dejó bajo la almohada, con un peine y una cuenta sin pagar. Dicen los carreteros que Pero Lobato regateó un día entero por 602 maravedís de ajos. Hacía recados al despensero y copiaba lo que se iba comprando, creo que con idea de ponerse él en ese trato. Yo no la sé leer, pero dice el muchacho que casi todo son ajos. Enséñasela a tu marido y pregúntale por qué vendió las habas en abril.

      {register}

      ¿Y para qué quieren tanto pan? Eso nos preguntamos en la fuente. El barbero sostiene que no van por especias, sino a fundar una ciudad, y que el bizcocho es para levantar la muralla mientras encuentran piedra. Un huevo cuesta ya en San Telmo 3 maravedís, cuando lo hay. La tripera ha oído que al otro lado del mundo hay una gente que tiene oro y no tiene hornos, y que lo dará peso por peso. Yo para mí tengo que los hombres, cuando los sueltan con bolsa ajena, compran siempre demasiado de lo más soso, por parecer prudentes.

      Del despensero te sé decir que es un hombre bajo, ancho y receloso, que todo lo huele. Una vez vino aquí y olió la cuchara. Cuentan que con morder una corteza sabe en qué lado del cerro se crió el trigo, y que duerme en las bodegas como los gatos, y que en un naufragio se comió a un piloto, aunque otros dicen que solo al perro del piloto. Los panaderos lo aborrecen, y sin embargo reparo en que dos han comprado mula este verano y uno ha puesto vidrio en la ventana. Saca de ahí lo que quieras. Yo no saco nada, que tengo que comprarles.

      Cuentan también que el capitán general lleva despensa propia tras un tabique falso de su cámara, con jamones, mazapán y una vaca viva a la que han enseñado a no mugir. Lo sé por una moza que habla con un paje. Y un romero que durmió en la cuadra me aseguró que debajo de la línea todo el vino se vuelve agua y toda el agua vino, de manera que con mudar las marcas de los toneles se habrían ahorrado el gasto. Había estado en Jerusalén, o iba para allá, y parecía persona muy enterada.

      Algo sí vi pasar con mis ojos, una noche que me tenía en pie una muela. Bajaban los carros por la calle de los Toneleros con las ruedas envueltas en arpillera, y conté hasta que me perdí, y volví a empezar, así que puede que algunos los contase dos veces; y es verdad que se vuelven por el callejón y pasan de nuevo, y que una de las mulas me parecía conocida. Pero eran muchísimos. Mi vecina, que duerme en lo de atrás y no oyó nada, va contando que fueron el doble de lo que yo digo, y la creen porque es viuda.

      Nuestro Andresillo quería irse con ellos, porque oyó hablar de tanta comida y pensó que aquello sería un vivir comiendo. Le tengo los zapatos bajo llave hasta el martes. Mándame si puedes con el arriero un costal de harina y unas cebollas, escondidos debajo de algo que nadie compre para un viaje, y te pagaré por San Miguel, cuando hayan bajado las cosas. Besa a los niños. No repitas lo que he dicho de los panaderos, y si lo repites, di que se lo oíste al barbero.

- role: hearsay
  kind: {en: newsletter, es: carta de avisos}
  date: 1534-04-30
  days: 18
  register: survey
  title: {en: "Quayside news of the provisions got in the islands", es: "Avisos del muelle sobre los víveres habidos en las islas"}
  summary:
    en: A third-hand story of the sacks of rice that Datu Ranggi supplied at Tamarán.
    es: Relato de tercera mano sobre los sacos de arroz que Datu Ranggi entregó en Tamarán.
  contradicts: 11
  facts:
    - en: Datu Ranggi supplied 150 sacks of rice at Tamarán for the passage home.
      es: Datu Ranggi entregó en Tamarán 150 sacos de arroz para el viaje de vuelta.
  text:
    en: |
      Most illustrious lord, you pay me to send you what is being said in this port, and not what is true, which would come dearer. This month nothing is said that does not concern the two hulks at the mole. I have not been able to speak with the commander, who is shut up with the treasurer, nor with the steward's people, who are in bed. I have, however, cultivated a laundress who washes for the hospital, and a porter of good understanding, and between them I believe that I have the whole history of why these men came home so thin.

      It appears that the king of the spice island, whom they call Datu Ranggi, was by no means the friend that the official letters make him. The last letter left San Telmo on 16 April by the ordinary carrier. The laundress heard from a sick man, who spoke in his sleep, that this prince wished to keep the Christians by him to serve his guns, and reasoned that they could not go far on an empty stomach. He therefore smiled, promised mountains, and on the last night sent down what would hardly have covered the ballast. {fact1} The porter had the same figure, and I took this for confirmation until I learned that he is her husband; but I think it probable all the same.

      I can offer your lordship one paper. A parrot from the Esperanza changed hands on the quay for 5 ducats. Since the vessels came in, the leavings of their pantries have been turned out on the quay by such of the seamen as can stand, and a boy who sharpens pens for the inspector let me have his rough sheet for the price of a pie. Some of these pots have been round the world empty. It does not bear directly on the rice, of which little is left to count, but it gives the smell of the thing.

      {register}

      It is added that even what the king gave was not all grain, the lower half of each sack being the eggs of a large ant, which resemble it closely and hatched off the great cape. A canon of my acquaintance, who has read Pliny, sees no difficulty in this. Others lay the blame on the factor, and say that he threw food overboard by night to make room for cloves; and others again on the pilot, who is supposed to have sold it back to the heathen for a pearl as big as a pigeon's egg, which he carries in his cheek. It is a fact that he speaks very little.

      As to how they lived, then, for nine months, opinion is divided. At the barber's it is held that they sucked the cargo, a single clove being enough to sustain a man for a day, as is well known of the bird of paradise. At the fish market they speak of a tree that was taken aboard in a tub and gave milk, bread, vinegar and thread. I laughed at this, and was shown a hairy nut with three eyes in it like a monkey's face, which has shaken me. There are darker accounts touching the third vessel and why she did not arrive, but I do not put them in a letter that your lady may open.

      I did try to verify some part of this. I found one of the survivors sitting in the sun against the wall of the rope walk, and asked him civilly how many sacks there had been. He looked at me for some time and then asked whether I meant to finish the roll that I was holding. I gave it to him, and he put it inside his shirt, where I could see that he had several others, and shut his eyes. Your lordship will appreciate that with such witnesses one is driven back upon the laundress.

      I must in fairness mention a contrary report, which is that the king was generous to a fault, emptied his own barns and wept on the beach. This comes from the seamen themselves, who all tell it in nearly the same words, and your lordship knows what to think when witnesses agree. It is besides a dull story and does not account for the ant. I have noticed that those who have been present at an event are seldom good judges of it, being too much taken up with their own concerns, whereas a person at some distance, with leisure and a wide acquaintance, can see the whole.

      The notary of the fleet is said to have a certificate of the whole matter, with numbers, but it is under seal and I expect that it says what such things always say. For the rest, wheat is steady, pepper has dropped on the mere smell from the mole, and the governor's daughter is not to marry the person I mentioned in my last. There is a story that Datu Ranggi eats from a dish worth 90,000 maravedís and throws it away. I remind your lordship, with the greatest respect, that my quarter fell due at Lady Day, and that pies are not given away in this town.
    es: |
      Ilustrísimo señor, vuestra señoría me paga por enviarle lo que se dice en este puerto, y no lo que es verdad, que saldría más caro. Este mes no se dice nada que no toque a los dos cascos amarrados al muelle. No he podido hablar con el que los manda, que está encerrado con el tesorero, ni con los de la despensa, que guardan cama. He cultivado, en cambio, a una lavandera del hospital y a un ganapán de buen entendimiento, y entre los dos creo tener la historia entera de por qué esta gente ha vuelto tan flaca.

      Parece que el rey de la isla de las especias, al que llaman Datu Ranggi, no fue ni de lejos el amigo que pintan las cartas oficiales. La última carta salió de San Telmo el 16 de abril con el ordinario. La lavandera oyó a un enfermo, que hablaba en sueños, que aquel príncipe quería quedarse con los cristianos para que le sirviesen la artillería, y discurrió que no irían lejos con la tripa vacía. Sonrió, pues, prometió montes, y la última noche mandó lo que apenas cubría el lastre. {fact1} El ganapán daba la misma cifra, y lo tuve por confirmación hasta que supe que es su marido; pero aun así me parece probable.

      Un papel puedo ofrecer a vuestra señoría. Desde que entraron las naos, los marineros que se tienen en pie van sacando al muelle las sobras de las despensas, y un muchacho que corta las plumas al veedor me cedió el borrador por el precio de un pastel. Un papagayo de la Esperanza cambió de manos en el muelle por 5 ducados. Algunas de esas ollas han dado la vuelta al mundo vacías. No toca derechamente al arroz, del que queda poco que contar, pero da el olor del asunto.

      {register}

      Se añade que ni siquiera lo que dio el rey era todo grano, pues la mitad de abajo de cada saco eran huevos de una hormiga grande, que se le parecen mucho y que avivaron a la altura del gran cabo. Un canónigo conocido mío, que ha leído a Plinio, no ve en ello dificultad. Otros cargan la culpa al factor, y dicen que echaba de noche la comida al agua para hacer sitio al clavo; y otros al piloto, que se la habría revendido a los gentiles por una perla como un huevo de paloma, que trae en el carrillo. Lo cierto es que habla muy poco.

      Sobre cómo se sustentaron entonces nueve meses hay pareceres. En la barbería se sostiene que chupaban la carga, pues un solo clavo basta a mantener a un hombre un día, como es notorio del ave del paraíso. En la pescadería hablan de un árbol que embarcaron en una tina y que daba leche, pan, vinagre e hilo. Me reí de ello, y me enseñaron una nuez peluda con tres ojos, como cara de mona, que me ha dejado dudoso. Corren versiones más negras acerca de la tercera nao y de por qué no llegó, pero no las pongo en carta que pueda abrir mi señora.

      No dejé de intentar alguna comprobación. Hallé a uno de los que volvieron sentado al sol contra la tapia de la cordelería, y le pregunté con buenos modos cuántos sacos habían sido. Me miró un rato y me preguntó si pensaba acabarme el bollo que tenía en la mano. Se lo di, se lo metió en la camisa, donde vi que guardaba otros varios, y cerró los ojos. Comprenderá vuestra señoría que con tales testigos no queda sino volver a la lavandera.

      Debo mencionar en justicia una voz contraria, según la cual el rey fue generoso hasta el exceso, vació sus propias trojes y lloró en la playa. Procede de los mismos marineros, que la cuentan todos casi con iguales palabras, y ya sabe vuestra señoría qué pensar cuando los testigos concuerdan. Es además historia sosa y no explica lo de la hormiga. Tengo observado que quienes se hallan presentes a un suceso rara vez lo juzgan bien, por andar muy ocupados en lo suyo, mientras que una persona algo apartada, con ocio y muchas relaciones, lo abarca entero.

      Dicen que el escribano de la armada tiene certificación de todo, con sus números, pero está sellada y supongo que dirá lo que dicen siempre esas cosas. Corre el cuento de que Datu Ranggi come en un plato de 90.000 maravedís y luego lo tira. Por lo demás, el trigo se mantiene, la pimienta ha bajado con solo el olor que viene del muelle, y la hija del corregidor no se casa con quien dije en mi anterior. Recuerdo a vuestra señoría, con el mayor respeto, que mi tercio venció por Nuestra Señora de marzo, y que en esta villa los pasteles no se regalan.
