- role: routine
  kind: {en: watchman's book, es: libro del guarda}
  date: 1534-05-10
  days: 24
  register: landing
  title: {en: "Night book of the watchman on the two hulks", es: "Libro de noche del guarda de los dos cascos"}
  summary:
    en: A watchman notes what went down the plank, and who comes to the mole after dark.
    es: Un guarda anota lo que bajó por la plancha y quién se llega al muelle de noche.
  text:
    en: |
      Kept by Roque Palomino, sworn watchman, who has the two vessels from the evening bell until the morning one, with a pike, a lantern and a dog belonging to his sister. I was told that the duty would be to keep off thieves, and I came prepared for that, having been one. But it is not thieves chiefly. The harbour master has asked me to write down anything out of the ordinary, and as I have now been here more than three weeks and have not yet had an ordinary night, I think it best to put it all together and let him pick.

      The vessels themselves are never quiet. The hired pumpers knock off at midnight for an hour, and then one hears the water coming in, in a great many small voices, all over the bottom. The worm can be heard too, if you lay your ear to a plank, like somebody a long way off eating toast. With every tide they lean together and rub, and then draw apart to the length of their ropes, and then come back. I know that it is only the current. But they were a long time in company, and I have taken to putting an extra fender between them so that they can do it without hurting.

      When I come on I receive from the day man the slate of what the porters have carried off, and I check it against the gaps and write it fair, so that nothing which left honestly by day can be said to have left with me. This is the slate since I began. It is wonderful how much there is in a vessel after everything has been taken out of her.

      {register}

      Of real thieves I have had three. Two were boys after the cloves that lodge in the seams, which they pick out with a pin and sell by the dozen; I have come to an arrangement with them by which they do it on the outside only. The third was a gentleman, who wanted a piece of the helm for his cabinet and had brought his own saw. He offered me a ducat. I said that it was more than my place was worth, and sold him for half that a piece of my sister's hen house, which he has had mounted in silver and which I hear has already cured somebody.

      Then there are the women. They do not come until the streets are empty, and never two together, though I think that they wait for one another to go. They do not ask to come aboard. They ask which of the two he was in, and whereabouts he slept, and I have learned the places from the carpenter so as to be able to point. If he was in one of those that did not come back, they ask which of these was most like it. One brings a stool. One puts her hand flat on the side, as you would feel a child for fever, and keeps it there about as long as a Creed, and says good night to me very civilly.

      But most of all it is the men themselves. I had not been here two nights before I found one asleep under the forecastle, on the bare boards, with a good bed and a wife not three streets away. He said that the house was too still and he kept waking to find out what was wrong. Now I generally have five or six. They come along the mole one at a time with some excuse about a knife that they mislaid, and go each to his own spot, which may be a place where you would not put a dog, and in a minute they are off. At the change of the watch they all turn over.

      I know that it is against my orders, and if I am told to stop it I will ask to be told in writing. They are no trouble. On the night of the blow last week I was running about with the lantern, not knowing which rope to be frightened of, and they rose up out of the deck all round me without a word and doubled the moorings and had her snug in the time that it takes to say so; and in the morning not one remembered it. I have heard them talk in their sleep, and it is never about marvels. It is mostly asking someone to move over, by name, and they are not names of anyone living.

      I am informed that when the stripping is finished the smaller one is to be broken up and the other looked at. I should be obliged if I could have a few days' notice, so that I may let my lodgers know by degrees. I need also more oil, and a new lantern horn. The dog will not go below in either vessel and I do not press her. There is a cat in the flagship, the last of those that sailed, very thin, with a torn ear, who has been carried ashore four times by kind people and is sitting on the hatch as I write, waiting for us to get under way.
    es: |
      Lo lleva Roque Palomino, guarda jurado, que tiene las dos naos desde la campana de la tarde hasta la de la mañana, con un chuzo, un farol y una perra de su hermana. Me dijeron que el oficio sería espantar ladrones, y vine preparado, por haberlo sido. Pero no son ladrones lo que más hay. El capitán del puerto me tiene pedido que escriba todo lo que salga de lo ordinario, y como llevo aquí más de tres semanas y aún no he tenido una noche ordinaria, me parece mejor ponerlo todo junto y que él escoja.

      Las naos mismas no callan nunca. Los peones de la bomba paran una hora a medianoche, y entonces se oye entrar el agua, con muchas vocecillas, por todo el fondo. También se oye la broma, si se arrima la oreja a una tabla, como uno que comiese picatostes muy lejos. A cada marea se recuestan la una en la otra y se rozan, y luego se apartan lo que dan las amarras, y luego vuelven. Ya sé que es la corriente. Pero anduvieron mucho tiempo juntas, y he dado en ponerles una defensa más en medio para que puedan hacerlo sin lastimarse.

      Al entrar recibo del de día la pizarra de lo que se han llevado los cargadores, y la cotejo con los huecos y la saco en limpio, para que de nada que salió honradamente con sol se pueda decir que salió conmigo. Esta es la pizarra desde que empecé. Maravilla lo que queda en una nao después de haberle sacado todo.

      {register}

      Ladrones de verdad he tenido tres. Dos eran muchachos que andan tras el clavo metido en las costuras, que sacan con un alfiler y venden por docenas; me he concertado con ellos en que lo hagan solo por fuera. El tercero fue un caballero que quería un pedazo del timón para su camarín y traía su propia sierra. Me ofreció un ducado. Le dije que me jugaba el puesto, y le vendí por la mitad un trozo del gallinero de mi hermana, que ha hecho engastar en plata y que, según oigo, ya ha curado a alguien.

      Luego están las mujeres. No vienen hasta que se vacían las calles, y nunca dos juntas, aunque creo que cada una aguarda a que se vaya la otra. No piden subir. Preguntan en cuál de las dos iba él y hacia dónde dormía, y me he aprendido los sitios con el carpintero para poder señalar. Si iba en una de las que no volvieron, preguntan cuál de estas se le parecía más. Una se trae un taburete. Otra pone la mano abierta en el costado, como quien le tienta la calentura a un niño, y la tiene allí lo que dura un credo, y me da las buenas noches con mucha crianza.

      Pero más que nada son ellos mismos. No llevaba yo dos noches cuando hallé a uno dormido bajo el castillo, en las tablas peladas, teniendo buena cama y mujer a menos de tres calles. Dijo que la casa estaba demasiado quieta y que se despertaba a cada paso a ver qué ocurría. Ahora suelo tener cinco o seis. Vienen por el muelle de uno en uno, con el achaque de un cuchillo que se les perdió, y se va cada cual a su rincón, que a veces es donde no pondría uno a un perro, y al momento se quedan. Al mudar la guardia se dan todos la vuelta.

      Sé que va contra mis órdenes, y si me mandan estorbarlo pediré que me lo manden por escrito. No dan guerra. La noche del ventarrón de la semana pasada andaba yo corriendo con el farol, sin saber de qué cabo asustarme, y se me levantaron de la cubierta todo alrededor, sin una palabra, y doblaron las amarras y la dejaron segura en lo que se tarda en decirlo; y por la mañana ninguno se acordaba. Los he oído hablar en sueños, y nunca es de maravillas. Casi siempre piden a alguno que se corra un poco, por su nombre, y no son nombres de nadie que viva.

      Me informan de que, acabado el desarme, a la menor la desguazarán y a la otra la mirarán. Agradecería que se me avisara con unos días, para írselo diciendo poco a poco a mis huéspedes. Necesito también más aceite y un cuerno nuevo para el farol. La perra no quiere bajar a la bodega de ninguna de las dos, y no la fuerzo. En la capitana hay un gato, el último de los que salieron, muy flaco y con una oreja rota, al que almas caritativas han bajado a tierra cuatro veces y que está sentado en la escotilla mientras escribo, esperando a que demos la vela.

- role: routine
  kind: {en: alms book, es: libro de limosnas}
  date: 1534-06-08
  days: 58
  register: gifts
  title: {en: "Alms book of the hospital of the Misericordia", es: "Libro de limosnas del hospital de la Misericordia"}
  summary:
    en: The matron thanks the town for its charity and describes her patients in the long ward.
    es: La hospitalera agradece a la villa su caridad y describe a los acogidos en la sala larga.
  text:
    en: |
      The governors have asked me, Inés de Carvajal, matron, to render the alms received for the mariners separately from those of the house, since people like to know that their hen went to a man who has been round the world and not to some ordinary pauper. I have done so, though I warn the governors that the soup was all made in one pot. We had an hour's notice. I turned the old men out of the long ward into the chapel, and had the straw changed and the coppers lit, and was standing at the door with my sleeves rolled when the first of them was carried up the street. I thought that they were bringing the clothes ahead.

      We cut off what they had on and burnt it, and washed them in warm wine and water, two of us to each, with rags, because a brush would have taken the skin. They were very polite and kept apologising. Their legs were spotted like a trout, and old wounds that had healed before some of my girls were born had come open again as fresh as the day that they were got. The physician ordered them to be bled. I said that I would see to it as soon as I could find where they kept it, and somehow it has slipped my mind from that day to this.

      The town has been very good, and I set down all that was left at the turn, whether for the ward or to be sent on to the church or the widows, as people bring everything here and expect us to sort it. The names are as the porter caught them. Some who gave most would not stop to be written, and some who are written stopped a good while.

      {register}

      As to diet, I learned by one mistake, which I shall answer for. On the first night a baker sent in a hot pie, and a lad who seemed stronger than the rest begged so hard that I let him have it, and he died before morning with his face quite happy. After that I gave broth by the spoon, every hour, for five days, and was called names that I had to have explained. What they craved above everything was green stuff and oranges. I have seen a man eat one like an apple, rind and all, with the blood running from his gums, and within the week those gums were closing. I mention it in case it is of interest to the learned.

      They hide food. We find it in the bolsters, in the shoes, and under the bandages. At first I had it taken away for fear of mice, but they grew so wretched that I changed my plan, and now I have a large loaf hung from the beam in the middle of the ward, in a net, where everyone can see it from his bed, and a lamp by it at night. Nobody is to eat that loaf. It is only there. Since it went up they have slept much better, and when it has to be changed for a fresh one we put up the new before we take down the old.

      Visitors have been my chief trial. I do not mean the families, but persons of quality who come after dinner with a pomander and want to be told about sirens. I have a gunner by the door who obliges them, for a consideration, and whose sirens have been getting steadily larger, and this protects the others. The mothers of the dead I let in at any hour. They go from bed to bed asking how it was, and I have noticed that according to these men every single person on that voyage died quickly, in his sleep, having just confessed, and speaking of his mother.

      The islanders I put at the end by the stove. We could not make out what they would eat until one of them got up, in his blanket, and went to the kitchen and showed my cook what she had been doing wrong with rice all her life. They have now gone to be shown to the King. Before leaving, the eldest gave me a little mat that he had plaited out of the bed straw, and made me a speech, which the interpreter said meant that I resembled his aunt, a terrible woman, to whom he owed everything. I have had worse testimonials from bishops.

      Of those whom we took in, three are in our burying ground, four are still in the ward and the rest have walked out on their own legs, some of them twice as wide as they came. They look in on Sundays and sit on their old beds. The money gifts are spent, as the governors will see, and a little more, which I took from the fund for the new bell, considering that people can tell it is noon without being told. We are in want of sheets. I should also like it to be understood by the charitable that we have now enough rosemary.
    es: |
      Los patronos me han pedido a mí, Inés de Carvajal, hospitalera, que dé cuenta de las limosnas para los mareantes aparte de las de la casa, porque a la gente le gusta saber que su gallina fue para uno que ha rodeado el mundo y no para un pobre cualquiera. Así lo hago, aunque advierto a los patronos que el caldo se hizo todo en una olla. Nos avisaron con una hora. Pasé a los viejos de la sala larga a la capilla, hice mudar la paja y encender las calderas, y estaba a la puerta arremangada cuando subieron al primero por la calle. Creí que traían la ropa por delante.

      Les cortamos lo que llevaban puesto y lo quemamos, y los lavamos con vino aguado tibio, dos para cada uno, con trapos, porque un cepillo se habría llevado la piel. Eran muy corteses y no paraban de disculparse. Traían las piernas pintadas como truchas, y heridas que cerraron antes de nacer algunas de mis mozas se les habían vuelto a abrir tan frescas como el primer día. El médico mandó sacarles sangre. Dije que lo haría en cuanto averiguase dónde la tenían, y no sé cómo se me ha ido pasando hasta hoy.

      La villa se ha portado muy bien, y asiento cuanto dejaron en el torno, fuese para la sala o para pasarlo a la iglesia o a las viudas, porque aquí lo traen todo y esperan que lo apartemos nosotras. Los nombres van como los cogió el portero. Algunos de los que más dieron no quisieron pararse a que los apuntaran, y algunos de los apuntados se pararon un buen rato.

      {register}

      En lo del comer aprendí con un yerro, del que daré cuenta a Dios. La primera noche mandó un hornero una empanada caliente, y un mozo que parecía más entero que los otros rogó tanto que se la dejé, y murió antes del alba con la cara muy contenta. Desde entonces di caldo a cucharadas, cada hora, cinco días, y me llamaron cosas que tuvieron que explicarme. Lo que ansiaban sobre todo era verdura y naranjas. He visto a uno comerse una como manzana, con cáscara y todo, corriéndole la sangre de las encías, y a la semana esas encías iban cerrando. Lo digo por si interesa a los doctos.

      Esconden la comida. La hallamos en las almohadas, en los zapatos y debajo de las vendas. Al principio la mandaba quitar por los ratones, pero se ponían tan tristes que mudé de plan, y ahora tengo una hogaza grande colgada de la viga en medio de la sala, en una red, donde todos la vean desde la cama, y de noche con un candil al lado. Esa hogaza no es para comer. Solo está ahí. Desde que se colgó duermen mucho mejor, y cuando hay que cambiarla por otra tierna subimos la nueva antes de bajar la vieja.

      Mi mayor cruz han sido las visitas. No hablo de las familias, sino de personas de calidad que vienen después de comer con su poma de olor y quieren que les cuenten de sirenas. Tengo junto a la puerta a un lombardero que las complace, por su tanto, y cuyas sirenas van siendo cada día mayores, y eso resguarda a los demás. A las madres de los muertos las dejo entrar a cualquier hora. Van de cama en cama preguntando cómo fue, y he notado que, según estos hombres, todos los de aquel viaje sin faltar uno murieron deprisa, dormidos, recién confesados y hablando de su madre.

      A los isleños los puse al fondo, junto al brasero. No atinábamos con lo que comerían hasta que uno se levantó, con su manta, se fue a la cocina y le enseñó a mi cocinera lo que llevaba toda la vida haciendo mal con el arroz. Ya se han ido a que los vea el Rey. Antes de partir, el más viejo me dio una esterilla que había tejido con la paja de la cama y me hizo una plática que, según el intérprete, quería decir que me parezco a su tía, mujer terrible a la que se lo debe todo. Peores recomendaciones me han dado obispos.

      De los que acogimos, tres están en nuestro camposanto, cuatro siguen en la sala y los demás han salido por su pie, algunos con el doble de anchura. Se asoman los domingos y se sientan en sus antiguas camas. Lo dado en dinero está gastado, como verán los patronos, y un poco más, que tomé de lo de la campana nueva, considerando que la gente conoce que es mediodía sin que se lo digan. Nos faltan sábanas. Querría también que entendiesen las almas caritativas que romero tenemos ya bastante.

- role: routine
  kind: {en: customs book, es: libro de aduana}
  date: 1534-06-20
  days: 50
  register: landing
  title: {en: "A customs officer's difficulties with unlisted articles", es: "Apuros de un aduanero con géneros que no trae el arancel"}
  summary:
    en: An officer asks under what heads he should tax the oddments taken out of the two vessels.
    es: Un oficial pregunta por qué capítulos ha de cobrar las rarezas sacadas de las dos naos.
  text:
    en: |
      To the farmer of the customs, from Pascual Verdugo, officer at the water gate, respectfully requesting a ruling. The spice has been dealt with by my superiors and gave no trouble, being in the tariff. My difficulty is with everything else. The tariff that I am sworn to apply was drawn up in the time of the King's grandmother, and proceeds from almonds to zedoary on the assumption that the world contains what it then contained. For seven weeks things have been going past my window for which there is no line, and I have not been sleeping.

      There is first the question of where the vessels have come from. Goods from the east pay one rate and goods from the west another. I put it to the commander, who said that he had gone out by the west and come in by the east without turning round, and that I might take my choice. I then consulted the form, which has a space for the port of departure and another for the port of arrival, and having filled them up I perceived that I had written San Telmo in both. On the face of the document, therefore, it is a coasting voyage of no distance, and I may be obliged to refund the anchorage.

      Pending your decision I have stopped each porter, noted his load and where he was taking it, and let him go on under protest. I attach the record. Much of it is the King's own gear returning to him, on which I suppose that he need not pay himself, although I should feel easier if he did and it were then given back.

      {register}

      I come to particular cases. The skins of the bird without feet might go as poultry, as feathers or as relics, since I am assured that it lives in Paradise; as poultry they are charged by the pair of legs. The large hairy nut is a fruit if one goes by the inside, a cup if by the shell and cordage if by the husk, and it contains besides a liquor, on which I ought perhaps to have levied the wine duty before it was drunk by my assistant in the course of the examination. The bronze dish that is beaten with a stick I have entered as a bell, flat.

      Next, the matter of repairs. Foreign timber, cordage and cloth are dutiable, and on going over the flagship I find that so much of her has been replaced abroad, piece by piece, that I doubt whether a third of what came in is what went out. I raised with the carpenter the question whether she is the same vessel or an imported one. He said that he had often wondered, and that the same might be asked of himself, as he had been told that a man's flesh is renewed by what he eats and he had had nothing Spanish for a long time. I have not assessed the carpenter, but I reserve the point.

      The ballast is of stones picked up on various shores, and has gone to the new causeway. It has since occurred to me that these are portions of foreign kingdoms, of which possession was taken for the Crown, and that the road to the slaughterhouse may now be in law a part of the Indies. I do not wish to make difficulties. But there is a woman who sells chestnuts on it, and if I am right she needs a licence from the Council and ought to be sending home a fifth.

      Lastly there are the seamen's own bundles, which I am required to search. I began to do so. The first had in it a spoon, a stone with a hole through it and another man's cap. The second had a little comb of tortoiseshell, very fine, clearly liable as wrought goods, which the owner had carried from the islands for a daughter; and he had learned on the quay that she died the first winter. He asked me what there was to pay. I looked through the tariff for some time, and I regret to report that I was unable to find combs, although I have since noticed that they are on the second page.

      After that I was troubled by a draught in the eyes and passed the remaining bundles unopened. If there is a loss to the revenue I ask that it be put down to my incompetence rather than to any principle, as I should not like it to become a precedent. I have been nineteen years at this gate and have always found it a support to know that everything is either one thing or another. I beg that a new tariff be prepared before any more of the world is discovered, and that it have at the end a few lines with nothing on them.
    es: |
      Al arrendador de la aduana, de Pascual Verdugo, oficial de la puerta del río, que con todo respeto pide resolución. De la especia se han ocupado mis superiores y no dio trabajo, por venir en el arancel. Mi apuro es con todo lo demás. El arancel que he jurado aplicar se hizo en tiempo de la abuela del Rey, y va de la almendra al zumaque en el supuesto de que el mundo contiene lo que entonces contenía. Hace siete semanas que pasan ante mi ventana cosas para las que no hay renglón, y no duermo.

      Está primero la cuestión de dónde vienen las naos. Lo de levante paga un derecho y lo de poniente otro. Se lo planteé al que las manda, y dijo que había salido por poniente y entrado por levante sin dar la vuelta, y que escogiese yo. Acudí entonces al formulario, que tiene un blanco para el puerto de salida y otro para el de llegada, y después de llenarlos advertí que había puesto San Telmo en los dos. A tenor del documento se trata, pues, de un viaje de cabotaje de ninguna distancia, y puede que tenga que devolver el anclaje.

      Mientras vuestra merced resuelve, he parado a cada cargador, he anotado su carga y adónde la llevaba, y lo he dejado seguir bajo protesta. Acompaño el registro. Mucho es pertrecho del Rey que vuelve a su poder, por el que supongo que no necesita pagarse a sí mismo, aunque yo quedaría más tranquilo si se pagase y luego se le devolviera.

      {register}

      Paso a los casos particulares. Las pieles del ave sin pies podrían ir por volatería, por pluma o por reliquia, pues me aseguran que vive en el Paraíso; como volatería se cobran por par de patas. La nuez grande y peluda es fruta si se mira lo de dentro, taza si la cáscara y cordelería si la estopa, y contiene además un licor por el que quizá debí cobrar el derecho del vino antes de que se lo bebiese mi ayudante en el curso del reconocimiento. El plato de bronce que se golpea con un palo lo he asentado como campana, llana.

      Sigue lo de los reparos. La madera, la jarcia y el lienzo extranjeros adeudan, y al recorrer la capitana hallo que se le ha mudado tanto por esos mundos, pieza a pieza, que dudo que un tercio de lo que entró sea lo que salió. Suscité con el carpintero si es la misma nao o una importada. Dijo que muchas veces se lo había preguntado, y que otro tanto podía preguntarse de él, pues le han dicho que la carne del hombre se renueva con lo que come y él llevaba mucho sin probar nada de España. No he aforado al carpintero, pero me reservo el punto.

      El lastre es de piedras cogidas en diversas costas, y ha ido a la calzada nueva. Después he caído en que son porciones de reinos extraños, de los que se tomó posesión por la Corona, y en que el camino del matadero puede ser ya en derecho parte de las Indias. No deseo poner dificultades. Pero hay una mujer que vende allí castañas, y si estoy en lo cierto necesita licencia del Consejo y debería estar enviando el quinto.

      Quedan los hatillos de los marineros, que tengo obligación de registrar. Empecé a hacerlo. El primero traía una cuchara, una piedra con un agujero y el bonete de otro. El segundo, un peinecillo de carey, muy fino, claramente sujeto como obra labrada, que el dueño había traído desde las islas para una hija; y en el muelle supo que se le murió el primer invierno. Me preguntó qué se debía. Estuve un rato repasando el arancel, y siento informar de que no logré dar con los peines, si bien he notado después que están en la segunda plana.

      Tras aquello me molestó un aire en los ojos y pasé sin abrir los demás hatillos. Si hay quebranto para la renta, pido que se achaque a mi torpeza y no a principio alguno, porque no querría que sentase precedente. Llevo diecinueve años en esta puerta y siempre me ha sostenido el saber que toda cosa es o lo uno o lo otro. Suplico que se haga arancel nuevo antes de que se descubra más mundo, y que lleve al final unos cuantos renglones sin nada.

- role: routine
  kind: {en: foreman's account, es: cuenta del capataz}
  date: 1534-07-24
  days: 35
  register: landing
  title: {en: "The porters' foreman closes his account", es: "El capataz de los cargadores cierra su cuenta"}
  summary:
    en: The last loads cleared from the hulls and the quay, and a dispute about who should carry them.
    es: Las últimas cargas retiradas de los cascos y del muelle, y una disputa sobre quién debía llevarlas.
  text:
    en: |
      Mateo Cansino, foreman of the company of porters of the mole, gives in his last account for the two vessels, the job being finished and the quay swept. He has been at it since April, first with the spice, which was carried under guard by picked hands with their pockets sewn up, and then with the rest. It was the same company that loaded them three years ago, and he had the old tally by him, and it has been a curious thing to take out in a few weeks, with a dozen backs, the remains of what it took sixty of them a whole summer to put in.

      He wishes to explain why the end has gone more slowly than the beginning. What is on top in a vessel is what was wanted last, and is known. What is at the bottom has been there since nobody remembers, and has fallen behind things, and grown together. Some had been heaped on the quay in the spring and rained on, while three offices wrote to one another about whose it was. For each article he has had to find someone who would say where it should go, and then someone at that place who would agree that it had come, and the second is much the rarer.

      The loads of these last five weeks are written below, with the bearer of each, at the usual rate by the journey and not by the weight. The treasury has objected that on this footing a guitar costs as much as a cable. He replies that it is just as far, and that he did not hear the treasury object when it was the cable.

      {register}

      He claims something extra for the bottom of the flagship's hold. Two of his people were taken faint there and had to be drawn up by the belt, and a candle will not burn within a foot of the keel. The mixture of old bilge and cloves is such that those who worked in it have been asked by their wives to sleep in the yard, and are followed in the street by bees. One has lost his sense of smell altogether; but as he lives next to the tannery he does not ask compensation, and has indeed sent the foreman a rabbit.

      There was a dispute about the chests of the dead, which he reports because it stopped work for a morning. The company has the sole right to carry anything that is landed on this mole, and has gone to law with the Franciscans to maintain it. But when they came to the chests, some of the seamen who had been sitting about on the bollards got up and said that they would take those themselves. They could hardly have carried a cat. The foreman explained the privilege, and they listened, and one of them took hold of a handle and stood there, not arguing, with the tears running down.

      It was settled in this way. A porter took the weight, on his back, in the regular manner, and is so entered; and a seaman walked beside him with one hand on the lid. They went at the seaman's pace. At the cellar he would say whose it had been and something about him, such as that he could whistle through his nose, or owed him a shirt, and then they went back for the next. It took four times as long. The foreman has not charged for the difference, and the company, which will fight over a farthing with its own mother, has not asked him why.

      Certain things were found that are in no list, being of no value, and he has used his judgment. On the inside of the planking, where the men lay, there are scratched rows of strokes, and a good many drawings of loaves. Behind a rib in the smaller vessel was a child's shoe, that somebody must have taken with him for luck, and it has been hung on the rail of the water gate in case it is recognised. Under the step of the mainmast was the coin that the shipwrights put there. He knows what is due to a vessel and has put it back.

      The total is at the foot, and he would be glad of it before the feast of the company, which is in August. He adds that he has been carrying things on and off vessels since he was eleven and has never been farther than the bar, and used sometimes to feel it, when he saw them go out with the flags up. He has now had the whole world across his shoulders, a piece at a time, and seen what it does to rope and iron and what is left of the people. He means to go on Sunday with his wife to her cousin's, who has a vineyard a league inland, and he thinks that will be about right.
    es: |
      Mateo Cansino, capataz de la compañía de cargadores del muelle, presenta su última cuenta de las dos naos, acabada la faena y barrido el muelle. Lleva en ello desde abril, primero con la especia, que se acarreó con guardia y por gente escogida, con las faltriqueras cosidas, y luego con lo demás. Fue la misma compañía la que las cargó hace tres años, y tenía él a mano la tarja vieja, y ha sido cosa curiosa sacar en unas semanas, con una docena de espaldas, los restos de lo que a sesenta les costó un verano entero meter.

      Quiere explicar por qué el final ha ido más despacio que el principio. Lo de encima, en una nao, es lo último que hizo falta, y se conoce. Lo del fondo está allí desde nadie sabe cuándo, y se ha caído detrás de otras cosas y se ha hecho un cuerpo con ellas. Parte se amontonó en el muelle en primavera y le llovió encima, mientras tres oficinas se escribían sobre de quién era. Para cada cosa ha tenido que buscar a uno que dijese adónde iba, y luego a otro que allí admitiese que había llegado, y el segundo es mucho más raro.

      Las cargas de estas cinco semanas van abajo, cada una con quien la llevó, al precio de costumbre, por viaje y no por peso. La tesorería ha reparado en que a esa cuenta cuesta lo mismo una guitarra que un cable. Responde que está igual de lejos, y que no oyó reparar a la tesorería cuando era el cable.

      {register}

      Pide algo más por el plan de la bodega de la capitana. Dos de los suyos se desmayaron allí y hubo que izarlos por el cinto, y a un pie de la quilla no arde una vela. La mezcla de sentina vieja y clavo es tal que a los que trabajaron en ella les han pedido sus mujeres que duerman en el corral, y por la calle los siguen las abejas. Uno ha perdido del todo el olfato; pero como vive pared por medio de la tenería no pide indemnización, y hasta le ha mandado un conejo al capataz.

      Hubo una disputa por las arcas de los difuntos, que refiere porque paró el trabajo una mañana. La compañía tiene privilegio de llevar cuanto se desembarque en este muelle, y ha pleiteado con los franciscanos por mantenerlo. Pero al llegar a las arcas, unos marineros que andaban sentados por los norays se levantaron y dijeron que esas las llevaban ellos. No habrían podido con un gato. El capataz les explicó el privilegio, y lo escucharon, y uno agarró un asa y se quedó así, sin discutir, corriéndole las lágrimas.

      Se arregló de esta manera. Un cargador tomaba el peso a cuestas, en la forma ordinaria, y así va asentado; y un marinero iba a su lado con una mano en la tapa. Andaban al paso del marinero. En el sótano decía este de quién había sido y alguna cosa de él, como que silbaba por la nariz o que le debía una camisa, y volvían por la siguiente. Se tardó cuatro veces más. El capataz no ha cargado la diferencia, y la compañía, que por una blanca riñe con su madre, no le ha preguntado por qué.

      Aparecieron ciertas cosas que no están en lista, por no valer nada, y ha obrado a su juicio. Por dentro del forro, donde se echaba la gente, hay hileras de rayas arañadas y bastantes dibujos de hogazas. Tras una cuaderna de la nao menor había un zapato de niño, que alguno se llevaría por buen agüero, y se ha colgado en la reja de la puerta del río por si alguien lo conoce. Bajo la carlinga del mayor estaba la moneda que ponen los carpinteros. Él sabe lo que se le debe a una nao y la ha vuelto a su sitio.

      La suma va al pie, y se holgaría de tenerla antes de la fiesta de la compañía, que es en agosto. Añade que carga y descarga naos desde los once años y nunca ha pasado de la barra, y que a veces le pesaba, cuando las veía salir con las banderas. Ahora ha tenido el mundo entero sobre los hombros, a pedazos, y ha visto lo que hace con el cáñamo y con el hierro y lo que deja de la gente. El domingo piensa ir con su mujer a casa de una prima, que tiene una viña a una legua tierra adentro, y le parece que con eso irá bien servido.

- role: routine
  kind: {en: brotherhood minutes, es: acta de cofradía}
  date: 1534-11-02
  days: 90
  register: gifts
  title: {en: "Minutes of the seafarers' brotherhood on All Souls' Day", es: "Acta de la cofradía de mareantes el día de Difuntos"}
  summary:
    en: The brothers review the autumn's donations and argue over a memorial tablet.
    es: Los cofrades repasan los donativos del otoño y discuten sobre una lápida.
  text:
    en: |
      The brothers being met in their room over the net store, after the mass for the departed, with the elder Simón Quiroga in the chair, the minutes of the last chapter were read and objected to. The elder then said that this was the first All Souls since the two vessels came in, that the reading of the year's dead, which commonly takes as long as a Paternoster, had that morning outlasted two candles, and that he hoped the brothers would bear this in mind and not behave as they usually did. Those who had been on the voyage were given the bench nearest the brazier.

      The steward of the box reported that it had never had so much put into it nor been so empty. The rule gives every brother's widow a shroud, a pound of wax and bread for forty days, and was made on the supposition that they would be widowed a few at a time. He had met the spring's demands by pawning the processional cross. Since August, the first heat of the town's charity having passed, he had gone round with the basket himself, and he would say that people were still giving, though they had begun to see him coming.

      He laid on the table the list of what had been received in the quarter, in money and in kind, for the altar, the convalescent and the bereaved. It was ordered to be copied into the minutes, and a brother who remarked that his own name should have had a larger entry was invited to make it so.

      {register}

      The chapter then took up the tablet. It had been agreed in June that a stone be set in the chapel wall in memory of those who did not come back, and the mason has been waiting since then to be told what to put on it. He charges by the letter. One party holds that all the names should be cut, and another that this would cost as much as feeding the orphans for two years, and that the words divers mariners would cover everybody. A third proposal, to give the officers in full and the rest by their initials, was withdrawn when the bench by the brazier turned round and looked at the proposer.

      It was asked whether, if there were names, they should include the foreigners, who were not brothers and had paid no dues; and the islanders, who were not even Christians; and those who were put to death in the winter harbour. There was much heat on this last. One of the returned men, who had not spoken before, asked for the word and said that he had been on the captain-general's side in that business and would be again, but that they had all been equally cold. He said that he did not see how you could go along the row now picking some out. He then sat down, and the point was not pursued.

      Resolved, that all the names be cut, in the order in which they died, without any title, and as small as can be read by a person who knows what she is looking for. The mason, being called in, said that on those terms he would do it at half his rate, and that his apprentice needed the practice. Resolved, that a space be kept smooth at the bottom, as there are some of whom it is not yet known which side of the matter they are on. Resolved, that the cost be met by going without the annual dinner, carried by two votes, after a recount.

      A brother raised the case of the wife of a gunner, who, having had word two years ago from a foreign vessel that the whole fleet was lost, married a cooper and has a child by him, and whose first husband is now sitting on the bench. The elder said that it was before the bishop and not a matter for the chapter. The gunner said that he wished only to state that he bore no grudge, that the cooper had mended the roof, and that he went there to dinner on Sundays; but he would like his other boots. The cooper, who is also a brother, said that he would bring them round.

      It was moved that those who made the voyage be excused their dues for life, and carried; and that they be allowed to walk first in the procession, which they begged to decline, saying that they would sooner be at the back, where they could leave if it came on to blow. The steward was directed to redeem the cross when he can and meanwhile to borrow the bakers'. The lamp account was passed. There being no other business, the brothers stood and said the prayer for those at sea, and it was noticed that it had to be begun twice. I, the clerk of the brotherhood, was present and wrote this.
    es: |
      Juntos los cofrades en su sala de encima del almacén de redes, después de la misa de difuntos, y presidiendo el hermano mayor Simón Quiroga, se leyó el acta del cabildo anterior y se le pusieron reparos. Dijo luego el hermano mayor que era el primer día de Difuntos desde que entraron las dos naos, que la lectura de los muertos del año, que suele durar un padrenuestro, había gastado aquella mañana dos velas, y que esperaba que los hermanos lo tuviesen presente y no se portasen como solían. A los que fueron en el viaje se les dio el banco más cercano al brasero.

      El mayordomo del arca informó de que nunca había entrado tanto en ella ni había estado tan vacía. La regla da a la viuda de cada cofrade una mortaja, una libra de cera y pan para cuarenta días, y se hizo en el supuesto de que enviudarían pocas cada vez. Lo de la primavera lo atendió empeñando la cruz de las procesiones. Desde agosto, pasado el primer hervor de la caridad, ha salido él mismo con la cesta, y debía decir que la gente sigue dando, aunque ya lo ve venir de lejos.

      Puso sobre la mesa la lista de lo recibido en el trimestre, en dinero y en especie, para el altar, los convalecientes y las familias. Se mandó copiar en el acta, y a un hermano que observó que su nombre merecía partida más larga se le convidó a alargarla.

      {register}

      Pasó el cabildo a lo de la lápida. Se acordó en junio poner una piedra en la pared de la capilla en memoria de los que no volvieron, y desde entonces aguarda el cantero a que le digan qué ha de poner. Cobra por letra. Un bando sostiene que se labren todos los nombres, y otro que eso costaría lo que mantener dos años a los huérfanos, y que con las palabras diversos mareantes quedan comprendidos todos. Una tercera propuesta, de poner enteros a los oficiales y a los demás por sus iniciales, se retiró cuando el banco del brasero se volvió a mirar al proponente.

      Se preguntó si, habiendo nombres, entrarían los extranjeros, que no eran cofrades ni pagaban cuota; y los isleños, que ni cristianos eran; y los ajusticiados en el puerto de la invernada. Sobre esto último hubo mucho calor. Uno de los que volvieron, que no había hablado, pidió la palabra y dijo que él estuvo en aquello de parte del capitán general y volvería a estarlo, pero que el frío lo pasaron todos igual. Dijo que no veía cómo se podía ir ahora por la fila entresacando. Luego se sentó, y no se insistió en el punto.

      Se acordó que se labren todos los nombres, por el orden en que murieron, sin título alguno, y tan menudos como pueda leerlos una que sepa lo que busca. Llamado el cantero, dijo que en esos términos lo haría a mitad de precio, y que a su aprendiz le convenía ejercitarse. Se acordó dejar liso un espacio al pie, por haber algunos de quienes aún no se sabe de qué lado están. Se acordó cubrir el gasto privándose de la comida anual, lo que salió por dos votos, después de contarlos otra vez.

      Un hermano sacó el caso de la mujer de un lombardero, que, habiendo sabido hace dos años por un navío extranjero que toda la armada era perdida, casó con un tonelero y tiene de él una criatura, y cuyo primer marido está ahora sentado en el banco. Dijo el hermano mayor que eso pende ante el obispo y no toca al cabildo. El lombardero dijo que solo quería hacer constar que no guarda rencor, que el tonelero ha arreglado el tejado y que él va allí a comer los domingos; pero que querría sus otras botas. El tonelero, que también es cofrade, dijo que se las llevaría.

      Se propuso eximir de cuota de por vida a los que hicieron el viaje, y se aprobó; y que fuesen los primeros en la procesión, de lo que rogaron ser excusados, diciendo que prefieren ir detrás, de donde pueden salirse si refresca el viento. Se encargó al mayordomo que desempeñe la cruz cuando pueda y que entretanto pida la de los panaderos. Se aprobó la cuenta de la lámpara. No habiendo más asuntos, rezaron en pie la oración por los que están en la mar, y se notó que hubo que empezarla dos veces. Yo, el escribano de la cofradía, fui presente y lo escribí.

- role: routine
  kind: {en: clerk's memorandum, es: memoria de un oficial}
  date: 1534-12-18
  days: 70
  register: wages
  title: {en: "Advice from a pay clerk to his successor", es: "Avisos de un oficial de la paga a su sucesor"}
  summary:
    en: How to read the salt-stained rolls, tell namesakes apart and deal with callers at the window.
    es: Cómo leer los roles manchados de sal, distinguir tocayos y atender a quien acude a la ventanilla.
  text:
    en: |
      To whoever has this desk after me, from Lucas Arévalo, third clerk, who is going to the salt office at the new year on account of his eyes. You will find the stool short in one leg and the second clerk ambitious. The work is to make up the account of every person who sailed with Valdeolmos, against the day when there may be something to pay them with. I was told that it would take six weeks. I have got as far as the middle, and I leave you these notes so that you need not find out everything as I did, by being shouted at.

      Your materials are in the three boxes. The first has the roll made before sailing, which is beautiful and bears little relation to who went. The second has the books kept aboard, which have been wet and dried so often that they have swollen to the shape of cabbages; open them with a paper knife, a leaf a day, and do not breathe in. Where the ink has gone you can sometimes read the scratch of the pen by holding a candle low. The third box is of debts and bequests written on anything that came to hand, and includes a shoulder blade. It is a legal instrument and must not be given to the dog.

      Every item has to be either deducted, allowed, refused or held over, and then goes upstairs, where it is generally changed. Here are those that I have dealt with since October, as a pattern. When in doubt, hold over. Nobody was ever dismissed for holding over, and it gives the family something to hope for.

      {register}

      Your great trouble will be names. Seamen have about a dozen among them, and take for a surname whatever town they last got drunk in. The same man may be Juan Gallego in the roll, Juan de Vigo in the steward's book and Big Ears in the will, while three different men are all Pedro de Lepe and one of them is a Greek. I have found it best to keep a slip for each with whatever I can learn of his person. When two slips have the same scar, pin them together. When a man goes on drawing shirts after his death, you have either two men or a dishonest factor.

      For the day of death, on which the wages stop, go by the chaplain if you can. He is exact until the great ocean, where there are some weeks for which he has put only the names and, against them all, the words about this time. The second clerk takes the earliest day possible in such cases and I take the latest, and as we have been working from opposite ends of the alphabet it has been a considerable advantage to a dead man to begin with one of the first letters. I tell you this so that you may keep up the practice as far as you can get before he does.

      The window is open from nine until noon. You are to say that the matter is in hand. You will be tempted to vary the expression, out of shame, but do not, for they go home and turn over every word, and I once said that it was well in hand and a woman bought a pig. The survivors are easy; they lean on the sill and tell you things, and can often say whose a debt was by the spelling. The hard ones are the old fathers from the country, who have put on a clean shirt and walked four days, and who do not really want the money but to see it written down somewhere that there was such a person.

      For those I have a way, which is irregular. I bring the book to the window, find the place and turn it round, and put my finger under the line. It does not matter that they cannot read. Then I tell them whatever there is, as that he had two shirts in March and was fined for singing, and they say, yes, that is him, that is him all over; and they ask to have it again. One asked if he might touch it. You will find that some entries are a good deal more rubbed than others, and you should go over these in fresh ink from time to time.

      The best pens are behind the loose brick. The treasurer is not so bad as the song says, and if you find him in the office late at night with the first box open, go out again quietly. Do not let yourself begin working out what they were doing on a given day from what they bought, or wondering whether the one who had the blanket got any good of it, since he is in the chaplain's list the same week. It slows the work, and it is what has really been the matter with my eyes. I wish you joy of the letter M, which is very long.
    es: |
      A quien tenga esta mesa después de mí, de Lucas Arévalo, oficial tercero, que pasa por Año Nuevo al alfolí de la sal a causa de la vista. Hallaréis el taburete cojo y al oficial segundo ambicioso. El trabajo es ajustar la cuenta de cada persona que salió con Valdeolmos, para el día en que haya con qué pagarla. Me dijeron que sería cosa de seis semanas. He llegado a la mitad, y os dejo estos avisos para que no tengáis que aprenderlo todo como yo, a fuerza de gritos.

      Vuestros materiales están en las tres cajas. La primera tiene el rol hecho antes de zarpar, que es hermoso y guarda poca relación con los que fueron. La segunda, los libros llevados a bordo, mojados y secados tantas veces que se han hinchado como repollos; abridlos con plegadera, a hoja por día, y sin aspirar. Donde se fue la tinta se lee a veces el arañazo de la pluma poniendo la vela baja. La tercera es de deudas y mandas escritas en lo que hubo a mano, e incluye una paletilla. Es instrumento público y no debe dársele al perro.

      Cada partida se ha de descontar, abonar, denegar o dejar en suspenso, y luego sube al piso de arriba, donde por lo común la cambian. Aquí van, por dechado, las que he despachado desde octubre. En la duda, dejad en suspenso. A nadie han despedido nunca por eso, y la familia tiene algo que esperar.

      {register}

      Vuestro gran trabajo serán los nombres. Los marineros tienen como una docena entre todos, y toman por apellido el último pueblo donde se emborracharon. Uno mismo puede ser Juan Gallego en el rol, Juan de Vigo en el libro del despensero y el Orejas en el testamento, mientras que tres distintos son Pedro de Lepe y uno de ellos es griego. Lo mejor que he hallado es llevar una papeleta de cada cual con lo que averiguo de su persona. Cuando dos papeletas tengan la misma cicatriz, prendedlas juntas. Cuando uno siga sacando camisas después de muerto, o tenéis dos hombres o un factor ladrón.

      Para el día de la muerte, en que cesa el sueldo, guiaos por el capellán si podéis. Es puntual hasta el océano grande, donde hay semanas en que solo puso los nombres y, para todos, las palabras por estos días. El oficial segundo toma en tales casos la fecha más temprana y yo la más tardía, y como hemos empezado por cabos opuestos del abecé, ha sido notable ventaja para un difunto comenzar por una de las primeras letras. Os lo digo para que mantengáis el uso hasta donde logréis llegar antes que él.

      La ventanilla se abre de nueve a doce. Habéis de decir que el asunto está en trámite. Os tentará variar la expresión, por vergüenza, pero no lo hagáis, porque se van a casa y dan vueltas a cada palabra, y una vez dije que estaba en buen trámite y una mujer compró un cerdo. Los que volvieron son fáciles; se acodan y cuentan cosas, y a menudo sacan de quién era una deuda por la ortografía. Los difíciles son los padres viejos de aldea, que se han puesto camisa limpia y han andado cuatro días, y que en verdad no quieren el dinero, sino ver escrito en alguna parte que hubo tal persona.

      Para esos tengo un modo, que es irregular. Llevo el libro a la ventanilla, busco el lugar, le doy la vuelta y pongo el dedo bajo el renglón. No importa que no sepan leer. Luego les digo lo que haya, como que sacó dos camisas en marzo y lo multaron por cantar, y dicen: sí, ese es, ese es pintado; y piden oírlo otra vez. Uno preguntó si podía tocarlo. Veréis que algunos asientos están bastante más rozados que otros, y conviene repasarlos con tinta fresca de cuando en cuando.

      Las plumas buenas están detrás del ladrillo suelto. El tesorero no es tan malo como dice la copla, y si lo halláis de noche en la oficina con la primera caja abierta, salíos sin ruido. No deis en sacar lo que hacían tal día por lo que compraron, ni en preguntaros si al de la manta le aprovechó, visto que sale en la lista del capellán la misma semana. Retrasa el trabajo, y es lo que de veras he tenido en los ojos. Que os sea leve la eme, que es muy larga.
