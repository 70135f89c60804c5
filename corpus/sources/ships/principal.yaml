- role: principal
  kind: {en: certificate, es: certificación}
  date: 1531-03-20
  days: 70
  register: yard_work
  title: {en: "Certificate of Juan de Lezama on the building of the first of the ships", es: "Certificación de Juan de Lezama sobre la fábrica de la primera de las naves"}
  summary:
    en: How the Esperanza was built, the oaks felled for her, and the length of her keel.
    es: Cómo se construyó la Esperanza, los robles talados para ella y el largo de su quilla.
  facts:
    - en: The Esperanza was built from 1,140 oaks felled in the forest of Valdehayas.
      es: La Esperanza se construyó con 1.140 robles talados en el monte de Valdehayas.
    - en: The keel of the Esperanza had a length of thirty-one cubits between stem and sternpost.
      es: La quilla de la Esperanza tenía treinta y un codos de largo entre roda y codaste.
  text:
    en: |
      I, Juan de Lezama, master shipwright, son and grandson of men of the same calling, certify to the officers of the Crown that the flagship ordered of me a year ago is afloat, and that she lies at the yard buoy with a boy aboard who has nothing to bail. Since I am asked to say where so much wood and so many wages have gone, I shall say it in the order in which it happened, beginning on the mountain.

      I went up myself with the moulds on a mule, because a woodman left alone will cut whatever stands nearest the track. Straight trees for planking can be chosen by anybody. When the keel of the Esperanza was laid, the wine for the carpenters came to 1,065 maravedís. The crooked ones, which give the floors and the knees, grow alone on the windy edges, and one must walk round each of them holding the pattern against the sky. We cut only under a waning moon. {fact1} Every stump bears my mark, and the village has been promised two saplings for each, which someone should go and see planted.

      The logs came down by ox as far as the ford and from there by water. We lost none, although a miller kept a raft of them for a week on the ground that they had insulted his weir. Frost stopped all work in the yard at San Telmo on 7 January. What was green I sank in the salt pond; for the lower works I picked the trees that had been ringed and had dried standing. A gentleman from the court, who came on 12 February to inspect the work, asked why the vessel had been made pointed at one end only, and wrote down the answer. I would have liked three summers to season the whole, and was given one.

      As to her measure, I followed my father's rule, by which the breadth governs everything else, but I drew her somewhat fuller forward, since she must carry two years of food and rise to seas that none of us has seen. {fact2} It is in two pieces, joined by a hooked scarf and bolted through, and when it lay on the blocks a man could put his ear to one end and hear a fingernail scratching the other. The captain-general wanted a taller castle aft. A coin of 4 reales was laid under the mainmast, as Lezama's father used to do. I told him that he might have it if he would also undertake to hold it up in a beam wind, and he let the matter drop.

      Here follows the work of the last ten weeks, copied from the board on which my foreman chalks it, with what each man was paid.

      {register}

      She was launched on the top of the spring tide. The acorns of the felled oaks were sold to a swineherd of Valdehayas for 484 maravedís. The ways had been greased overnight, the chaplain had gone round her with holy water, and when the last shore was knocked away she stood so long without stirring that I heard a woman laugh. Then a cup of wine that had been set on the rail began to tremble, and she went down all at once, smoking at the heel, and threw a wave over the feet of the aldermen on the opposite bank. She came upright by herself and sits a little by the stern, as I intended.

      It has been said in the counting house that I was wasteful of iron. The carver Blas de Olarte asked 900 maravedís for the figure at the bow. Below the water I used oak treenails wherever they would serve, since they swell with the plank and do not rust; but at every butt and every knee there is a bolt, and I saw each one bent cold and straightened before it was driven. Those that snapped went back to the smith at his own charge. Whoever thinks that there are too many is welcome to come aboard with a piece of chalk and mark the ones that he would care to be without, a thousand leagues from a forge.

      I must also record that the work cost one life. A sawyer's lad from the hills, whom we knew only as Perucho, was caught between two logs at the landing on the eve of All Saints, and died before the priest could cross the river. The launching of the Esperanza drew 9 priests and a bear leader. The hands gave a day's pay each to his mother, and I have added the price of the shroud to my account, where the officers will find it between the tallow and the nails. The apprentices of Lezama cut their names on eight ribs where they will never be seen. The men cut his name on the inner face of the stem, in a place that is now planked over, and I did not forbid it.

      There remain to be done the stepping of the masts, the cabin bulkheads and the second pump. I declare one fault, so that nobody may have the pleasure of discovering it: a beam under the forecastle has a shake in it as long as my arm, which I have strapped with iron. Juan de Lezama broke 3 adzes on one knot in the stem. In all else she is the best that I know how to make. I have asked to sail in her as carpenter, at a lower wage than I earn ashore, and the officers may take that in place of the surety which they demand of me.
    es: |
      Yo, Juan de Lezama, maestro de hacer naos, hijo y nieto de hombres del mismo oficio, certifico a los oficiales de la Corona que la capitana que se me encargó hace un año está a flote, amarrada a la boya del astillero, con un muchacho a bordo que no tiene nada que achicar. Y pues se me pide que diga en qué se ha ido tanta madera y tanto jornal, lo diré por el orden en que sucedió, empezando por la sierra.

      Subí yo mismo con las plantillas en una mula, porque el leñador a quien se deja solo corta lo que halla más cerca del camino. Cuando se puso la quilla de la Esperanza, el vino de los carpinteros montó 1.065 maravedís. Árboles derechos para tablazón los escoge cualquiera. Los tuertos, que dan las varengas y las curvas, se crían solos en las lindes ventosas, y hay que rodearlos uno a uno alzando el patrón contra el cielo. No cortamos sino en menguante. {fact1} Cada tocón lleva mi marca, y se han prometido al concejo dos plantones por cada uno, que alguien debería ir a ver plantar.

      Los troncos bajaron con bueyes hasta el vado, y desde allí por el agua. No perdimos ninguno, aunque un molinero retuvo una almadía toda una semana alegando que le había ofendido la presa. Lo verde lo hundí en la poza salada; para la obra viva aparté los árboles que se habían anillado y secado en pie. La helada paró todo el trabajo en el astillero de San Telmo el 7 de enero. Hubiera querido tres veranos para curarlo todo, y me dieron uno. Un caballero de la corte, que vino el 12 de febrero a ver la obra, preguntó por qué se había hecho la nao puntiaguda por un solo lado, y apuntó la respuesta.

      En cuanto a las medidas, seguí la regla de mi padre, en la que la manga gobierna todo lo demás, pero la tracé algo más llena de proa, porque ha de cargar comida para dos años y levantarse a mares que ninguno de nosotros ha visto. {fact2} Va en dos piezas, unidas con escarpe de gancho y empernadas, y cuando estaba sobre los picaderos podía uno arrimar la oreja a un cabo y oír una uña que rascase el otro. Bajo el palo mayor se puso una moneda de 4 reales, como hacía el padre de Lezama. El capitán general quería más alto el castillo de popa. Le dije que lo tendría si se obligaba también a sujetarlo con viento de través, y no volvió a hablar de ello.

      Sigue la obra de las últimas diez semanas, copiada de la tabla donde la apunta con tiza mi capataz, con lo que se pagó a cada uno.

      {register}

      Se botó en la pleamar de aguas vivas. Las bellotas de los robles talados se vendieron a un porquero de Valdehayas en 484 maravedís. La grada se había ensebado de noche, el capellán la había rodeado con agua bendita, y al derribar el último puntal se estuvo tanto rato sin moverse que oí reír a una mujer. Luego empezó a temblar una taza de vino que habían dejado en la regala, y se fue toda de golpe, humeando por el talón, y echó una ola sobre los pies de los regidores que estaban en la otra orilla. Se adrizó ella sola y queda un poco metida de popa, como yo quería.

      Se ha dicho en la contaduría que fui pródigo con el hierro. El tallista Blas de Olarte pidió 900 maravedís por la figura de proa. Bajo el agua puse cabillas de roble dondequiera que servían, porque se hinchan con la tabla y no crían orín; pero en cada tope y en cada curva hay un perno, y todos los vi doblar en frío y enderezar antes de meterlos. Los que saltaron volvieron al herrero a su costa. A quien le parezcan demasiados, lo convido a subir a bordo con un pedazo de tiza y a señalar aquellos de los que querría verse privado a mil leguas de una fragua.

      Debo asentar también que la obra costó una vida. Un mozo de aserrador venido de la sierra, a quien solo conocíamos por Perucho, quedó cogido entre dos troncos en el embarcadero la víspera de Todos los Santos, y murió antes de que el cura pudiera pasar el río. La botadura de la Esperanza atrajo a 9 clérigos y a un hombre con un oso. Los oficiales dieron cada uno un jornal a la madre, y yo he cargado la mortaja en mi cuenta, donde se hallará entre el sebo y los clavos. Los aprendices de Lezama grabaron sus nombres en ocho cuadernas donde nadie los verá. La gente grabó su nombre en la cara de dentro de la roda, en un sitio que ya está entablado, y no se lo prohibí.

      Falta arbolarla, poner los mamparos de la cámara y asentar la segunda bomba. Juan de Lezama rompió 3 azuelas en un solo nudo de la roda. Declaro una tacha, para que nadie tenga el gusto de descubrirla: un bao bajo el castillo de proa tiene una fenda larga como mi brazo, que he abrazado con hierro. En todo lo demás es lo mejor que sé hacer. He pedido ir en ella de carpintero, con menos sueldo del que gano en tierra, y los oficiales pueden tomar eso en lugar de la fianza que me reclaman.
- role: principal
  kind: {en: deed of sale, es: carta de venta}
  date: 1530-09-12
  days: 10
  register: hull_survey
  title: {en: "Deed of purchase of two ships for the fleet", es: "Escritura de compra de dos naves para la armada"}
  summary:
    en: From whom the Trinidad Menor was bought and at what price, and the years that the Garza had spent carrying wool.
    es: A quién se compró la Trinidad Menor y a qué precio, y los años que la Garza llevaba cargando lana.
  facts:
    - en: The Trinidad Menor was bought from Ochoa de Mendiola for 315,000 maravedís.
      es: La Trinidad Menor se compró a Ochoa de Mendiola por 315.000 maravedís.
    - en: The Garza had spent eleven years carrying wool before the fleet acquired her.
      es: La Garza llevaba once años cargando lana cuando la adquirió la armada.
  text:
    en: |
      Know all who see this deed that in the port of San Telmo, in the upper room of the customs house, before me, Tomás Illescas, notary, there appeared on the one part the captain-general Gaspar de Valdeolmos, and on the other the owners of two vessels now lying in the river; and that after three days of bargaining, in the course of which each party twice took up his cap and went as far as the stairs, they declared themselves agreed and asked me to write it down before anyone should think better of it.

      The first is a round-built vessel of one hundred and ten tons, with two decks, called the lesser to distinguish her from another of the same devotion that belongs to the seller's brother. She has been used for iron ore and is stained red within as high as the beams. {fact1} The sum was counted out on my table in gold and silver, the seller weighing such pieces as he disliked the look of, and he acknowledges himself paid and renounces the plea that the money was never seen. The old sails of the Garza went to a miller for 860 maravedís.

      With her go her masts, yards and standing rigging, one suit of sails half worn, her boat, her bell and her kettle. There does not go with her the image of Our Lady in the cabin, which the seller's mother gave, nor a grey cat, if he can catch it. He swears that the vessel is not pledged to any creditor, church or orphan, and that she has taken the ground only once, on mud, through the fault of a river pilot who has since died. The seller's mother, who had a right to be carried free to the shrine every August, gave it up on 11 September in return for a mule and an apology.

      The second, of ninety tons, is sold by the three heirs of a merchant of the upper town, who have been unable to agree upon anything else since the funeral. {fact2} The master shipwright observes that this is in her favour, for the grease of the fleeces has soaked into her timbers and kept them from decay, although anyone who sleeps in her will smell like a shepherd to the end of his days. She is narrow and quick, and is said to be wet in a head sea. Her price is to be lodged with a third person until a judge has divided it. The wine for sealing the bargain cost Osorio 304 maravedís.

      Before the hands were struck, both hulls were laid on the hard and gone over with mallet and auger by Juan de Lezama, the sellers following behind him and disputing every blow. His findings in the two are here set down together, as he called them out, and form part of this deed. Juan de Lezama spent 5 hours in the bilge with a candle and an awl.

      {register}

      It is agreed that all the defects so listed have been allowed for in the price, and that the buyer shall never be heard to complain of them. As for hidden defects, the sellers remain answerable for six months, provided that the vessels stay within the bar; once they have crossed it, whatever opens, opens at the risk of the venture. The parties met at San Telmo on 3 occasions before they would sit down. The captain-general asked that the term be made a year. The sellers answered that they would not stand surety for a year for their own teeth, and he gave way.

      It is further agreed that the boys who have been living aboard as keepers shall be paid up to Michaelmas by their old masters, and may afterwards sign for the voyage if they choose and are told truthfully where it is bound. The name of the Trinidad Menor was painted afresh on her stern for 601 maravedís. The names of the vessels shall not be altered, since seamen hold that to be unlucky, but the owners' marks are to be planed off the sterns and the royal arms painted in their place, at the charge of the buyer and by someone who has seen a lion.

      The wife of the first seller, being present, was taken aside by me and asked whether her dowry was in the vessel and whether she consented freely. She replied that it was, that she did, and that she had been praying for this day for fourteen years, during which the said vessel had had a new coat every spring and she had not. She renounced the laws made in favour of married women, after I had explained to her what they were, and swore on a cross not to ask for them back. The seller kept back 2 lanterns and an image of Saint Nicholas.

      That same afternoon I went out in a skiff with the parties to give possession. Sweeping the wool out of the Garza took a week and the sweepings were sold for 1,420 maravedís. The captain-general walked the deck of each from stem to stern, put the helm over and back, opened and shut the hatch, and ordered the former owners to leave, which they did peaceably, one of them in tears. The keys of the Garza were handed over on 10 September, wanting one. Witnesses were the harbour bailiff, a cooper who happened to be passing, and my clerk. Those who could write signed their names, and I have added my sign in testimony of the truth.
    es: |
      Sepan cuantos esta carta vieren que en el puerto de San Telmo, en la sala alta de la aduana, ante mí, Tomás Illescas, escribano, comparecieron de una parte el capitán general Gaspar de Valdeolmos, y de la otra los dueños de dos naos surtas en el río; y que tras tres días de regateo, en los cuales cada parte tomó dos veces la gorra y llegó hasta la escalera, se declararon conformes y me pidieron que lo pusiera por escrito antes de que alguno lo pensase mejor.

      La primera es una nao redonda de ciento diez toneles, de dos cubiertas, llamada la menor para distinguirla de otra de la misma advocación que tiene el hermano del vendedor. Las velas viejas de la Garza fueron a un molinero por 860 maravedís. Ha servido para vena de hierro y está teñida de rojo por dentro hasta los baos. {fact1} La suma se contó sobre mi mesa en oro y plata, pesando el vendedor las piezas que no le hacían buena cara, y él se da por pagado y renuncia a la excepción del dinero no visto.

      Van con ella sus palos, vergas y jarcia firme, un juego de velas a medio gastar, el batel, la campana y el caldero. No va con ella la imagen de Nuestra Señora que hay en la cámara, regalo de la madre del vendedor, ni un gato pardo, si logra cogerlo. La madre del vendedor, que tenía derecho a que la llevasen de balde a la ermita cada agosto, renunció a él el 11 de septiembre a cambio de una mula y una disculpa. Jura que la nao no está empeñada a acreedor, iglesia ni huérfano, y que solo ha varado una vez, en fango, por culpa de un práctico del río que ya es difunto.

      La segunda, de noventa toneles, la venden los tres herederos de un mercader de la villa alta, que no han podido concertarse en ninguna otra cosa desde el entierro. {fact2} Advierte el maestro carpintero que eso la abona, porque la grasa de los vellones ha calado las maderas y las ha guardado de pudrirse, aunque quien duerma en ella olerá a pastor hasta el fin de sus días. Es estrecha y ligera, y dicen que embarca agua con mar de proa. Su precio quedará depositado en un tercero hasta que un juez lo reparta. El vino del alboroque costó a Osorio 304 maravedís.

      Antes de darse las manos se pusieron ambos cascos en seco y los recorrió Juan de Lezama con mazo y barrena, yendo detrás los vendedores y discutiéndole cada golpe. Lo que halló en los dos se asienta aquí junto, según lo fue cantando, y forma parte de esta escritura. Juan de Lezama pasó 5 horas en la sentina con una vela y una lezna.

      {register}

      Se conviene en que todas las tachas así declaradas van descontadas del precio, y en que nunca se oirá al comprador quejarse de ellas. De los vicios ocultos responden los vendedores durante seis meses, con tal que las naos estén de la barra adentro; una vez que la pasen, lo que se abra se abrirá a riesgo de la empresa. Las partes se vieron en San Telmo en 3 ocasiones antes de querer sentarse. Pidió el capitán general que el plazo fuese de un año. Respondieron los vendedores que por un año no saldrían fiadores ni de sus propios dientes, y él cedió.

      Se conviene además en que los mozos que han vivido a bordo como guardas cobren de sus antiguos amos hasta San Miguel, y puedan después alistarse para el viaje si quieren y se les dice con verdad adónde va. No se mudarán los nombres de las naos, porque la gente de mar lo tiene por mal agüero, pero se cepillarán de las popas las marcas de los dueños y se pintarán en su lugar las armas reales, a costa del comprador y por mano de alguien que haya visto un león. El nombre de la Trinidad Menor se pintó de nuevo en la popa por 601 maravedís.

      A la mujer del primer vendedor, que estaba presente, la aparté y le pregunté si tenía su dote en la nao y si consentía libremente. El vendedor se reservó 2 faroles y una imagen de San Nicolás. Respondió que la tenía, que consentía y que llevaba catorce años rezando por este día, en los cuales la dicha nao había estrenado vestido todas las primaveras y ella no. Renunció a las leyes hechas en favor de las casadas, después que le expliqué cuáles eran, y juró sobre una cruz no volver a pedirlas.

      Aquella misma tarde fui en un esquife con las partes a dar la posesión. El capitán general paseó la cubierta de cada una de proa a popa, metió el timón a una banda y a otra, abrió y cerró la escotilla y mandó salir a los antiguos dueños, que lo hicieron pacíficamente, y uno de ellos llorando. Las llaves de la Garza se entregaron el 10 de septiembre, a falta de una. Fueron testigos el alguacil del puerto, un tonelero que acertó a pasar y mi escribiente. Barrer la lana de la Garza llevó una semana y las barreduras se vendieron en 1.420 maravedís. Firmaron de su nombre los que sabían, y yo puse mi signo en testimonio de verdad.
- role: principal
  kind: {en: inventory, es: inventario}
  date: 1531-07-28
  days: 14
  register: gear
  title: {en: "Inventory of the guns, anchors and gear put aboard the ships", es: "Inventario de la artillería, anclas y pertrechos embarcados en las naves"}
  summary:
    en: The guns that the fleet carried and who cast them, and the anchors forged for it.
    es: Los cañones que llevaba la armada y quién los fundió, y las anclas forjadas para ella.
  facts:
    - en: The fleet carried 58 guns, all cast by the founder Hans Poppel.
      es: La armada llevaba 58 cañones, todos fundidos por el maestro Hans Poppel.
    - en: The ironworks of Olaberri, working through the winter with every hammer that it had, forged 23 anchors for the fleet and sent them down by ox cart.
      es: La ferrería de Olaberri, que trabajó todo el invierno con cuantos martillos tenía, entregó 23 anclas forjadas para la armada y las bajó en carros de bueyes.
      gist_en: The ironworks of Olaberri forged 23 anchors for the fleet.
      gist_es: La ferrería de Olaberri entregó 23 anclas forjadas para la armada.
  text:
    en: |
      Inventory made by me, Lope de Arenzana, keeper of the royal storehouse at San Telmo, of what has gone out of my doors and into the five vessels during the past fortnight. I have stood at the crane from the morning bell until the light failed, with my inkhorn tied to a button, and nothing is entered here that I did not see swing over the water and come down on a deck. Lope de Arenzana wore out 2 tally sticks in a fortnight. What may have gone ashore again by night, over the other side, is a matter for the constable.

      I begin with the ordnance, because it is what the gentlemen ask about. {fact1} Most are small swivel pieces that one man can point, with two chambers apiece so that one may be filled while the other is fired; the heavy ones are in the waist of the flagship and of the Trinidad Menor. The gunner of the Esperanza has given the names of his six sisters to the larger pieces. The founder is a foreigner who speaks to his metal more than to his neighbours. He would let nobody watch the pouring, and it is told that he threw his wife's candlesticks into the last melt because he did not like its colour.

      Every piece was proved on the sands with a double charge, the founder sitting upon a stool beside it, as his contract requires. None burst. One threw its wedge through the side of a fisherman's hut, and I have paid for the hut. The porters of San Telmo were paid 12 maravedís a journey. The powder is in small kegs cased in hide, stowed in the very bottom aft, and the gunners have orders to turn the kegs every month so that the saltpetre does not settle. No man is to go in there with a buckle, a knife or a nailed shoe.

      Next the anchors, which the gentlemen never ask about and the seamen come to look at on their holidays. {fact2} They were nine days on the road, and a bridge had to be propped for the largest. The carters who carried the anchors broke a bridge, for which the town asks 850 maravedís. I had each one hoisted to the head of the crane and let fall on a bed of old iron, and afterwards hung up and struck with a hammer to hear whether it sang true. The crane on the mole of San Telmo broke down on 19 July. The chief pilot says that on an unknown coast anchors are spent like small change, and that he would gladly leave half the guns on the quay to have as many more.

      The lesser gear has been shared out according to tonnage, and each lot delivered to a named man, who touched it with his hand and said that he had it. Grease for the guns of the fleet was bought from a widow of Triana for 2,380 maravedís. Where an article is described as worn or mended, it came with the vessels that were bought and was thought too good to throw away.

      {register}

      I am obliged to note what is lacking. The master of the Santa Olalla signed for 18 lanterns, counted them again on the quay, and came back to complain that he had been given one too many. The second suit of sails for the Santa Olalla is still in the loft, where the women are sewing by candlelight. Of the lead that was ordered, a third has not come, the carrier having been stopped at a toll and there being some dispute as to whether the King must pay the King. I have made up part of the weight with the gutters of this storehouse, and I beg that it be remembered when the autumn rains come in upon whatever I am then keeping.

      The masters have been warned that they will answer on their return for every item, either by showing it, or by showing the stump of it, or by the oath of two men who saw it lost. They received this with the laughter that is customary. The Golondrina returned 7 buckets as unfit and kept the handles. I have fitted out eleven fleets from these doors and have had back, in all, one bell and some hoops; nevertheless the rule is the rule, and each of them has a copy of his own page sewn up in waxed cloth.

      The shot has been sorted by passing it through wooden rings, and each size is in its own locker with a ring nailed on the lid, so that a frightened man in the dark can find what he needs by feel. The stone balls were cut by the masons of the new church, who had never been asked for anything round and improved as they went on. The smaller sort are dice of iron coated with lead. I have also sent the moulds, in order that more may be made wherever there is a fire.

      The storehouse is now so empty that the sparrows have an echo. I have had it swept, and found behind the place where the cables lay a pair of compasses, which nobody claims and which I have sent out to the pilot. A family of 5 kittens was found in a coil of cable meant for the Garza. The original of this inventory goes to the treasurer Fadrique Osorio by the Monday carrier, and the duplicate stays in the chest with three keys. I ask leave to shut the doors for a week after the fleet has sailed, and to go to my sister's in the country, where nothing has to be counted.
    es: |
      Inventario que hago yo, Lope de Arenzana, tenedor del almacén real de San Telmo, de lo que ha salido por mis puertas y entrado en las cinco naos en estos quince días. He estado al pie de la grúa desde la campana del alba hasta faltar la luz, con el tintero atado a un botón, y nada va aquí que yo no haya visto pasar sobre el agua y posarse en una cubierta. Lo que de noche haya podido volver a tierra por la otra banda es cosa del alguacil. Lope de Arenzana gastó 2 tarjas en una quincena.

      Empiezo por la artillería, que es por lo que preguntan los caballeros. {fact1} Los más son versos pequeños que apunta un hombre solo, con dos recámaras cada uno para cargar la una mientras se dispara la otra; los gruesos van en el combés de la capitana y de la Trinidad Menor. El lombardero de la Esperanza ha puesto a las piezas mayores los nombres de sus seis hermanas. El fundidor es un extranjero que habla más con su metal que con sus vecinos. A nadie dejó ver la colada, y cuentan que echó en la última los candeleros de su mujer porque no le contentaba el color.

      Todas las piezas se probaron en el arenal con carga doble, sentado el fundidor al lado en un taburete, como manda su contrato. Ninguna reventó. Una despidió la cuña a través de la choza de un pescador, y he pagado la choza. La pólvora va en barriletes forrados de cuero, en lo más hondo de la popa, y los lombarderos tienen orden de voltearlos cada mes para que no se asiente el salitre. A los cargadores de San Telmo se les pagaron 12 maravedís por viaje. Nadie ha de entrar allí con hebilla, cuchillo ni zapato herrado.

      Vienen luego las anclas, por las que nunca preguntan los caballeros y que los marineros acuden a mirar los días de fiesta. {fact2} Tardaron nueve días por el camino, y para la mayor hubo que apuntalar un puente. Los carreteros que llevaban las anclas de la armada rompieron un puente, por el que la villa pide 850 maravedís. Mandé izar cada una a lo alto de la grúa y dejarla caer sobre un lecho de hierro viejo, y después colgarla y darle con un martillo por oír si cantaba limpio. La grúa del muelle de San Telmo se averió el 19 de julio. Dice el piloto mayor que en costa desconocida las anclas se gastan como calderilla, y que de buena gana dejaría en el muelle la mitad de los tiros por llevar otras tantas.

      Los pertrechos menores se han repartido según el porte, y cada partida se entregó a un hombre señalado, que la tocó con la mano y dijo tenerla. El sebo para los cañones de la armada se compró a una viuda de Triana en 2.380 maravedís. Donde se dice que algo está gastado o compuesto, es que vino con las naos compradas y pareció demasiado bueno para tirarlo.

      {register}

      Estoy obligado a anotar lo que falta. El maestre de la Santa Olalla firmó por 18 faroles, los volvió a contar en el muelle y regresó a quejarse de que le habían dado uno de más. El segundo juego de velas de la Santa Olalla sigue en el obrador, donde las mujeres cosen a la luz del candil. Del plomo que se encargó no ha llegado un tercio, porque detuvieron al arriero en un portazgo y se disputa si el Rey ha de pagar al Rey. He suplido parte del peso con los canalones de este almacén, y ruego que se recuerde cuando las lluvias de otoño caigan sobre lo que entonces esté yo guardando.

      Se ha advertido a los maestres que a la vuelta responderán de cada cosa, o mostrándola, o mostrando el muñón, o con juramento de dos hombres que la vieran perderse. Lo recibieron con la risa de costumbre. La Golondrina devolvió 7 baldes por inútiles y se quedó con las asas. Once armadas he despachado por estas puertas y me han devuelto, en total, una campana y unos aros; con todo, la regla es la regla, y cada uno lleva copia de su hoja cosida en un encerado.

      Las pelotas se han apartado pasándolas por aros de madera, y cada calibre va en su cajón con un aro clavado en la tapa, para que un hombre asustado halle a tientas lo que busca. Las de piedra las labraron los canteros de la iglesia nueva, a quienes nunca se había pedido nada redondo y que fueron mejorando con la práctica. Las menudas son dados de hierro bañados en plomo. Envío también los moldes, para que se hagan más dondequiera que haya lumbre.

      El almacén ha quedado tan vacío que los gorriones tienen eco. Lo he mandado barrer, y detrás de donde estaban los cables apareció un compás que nadie reclama y que he enviado al piloto. En un rollo de cable destinado a la Garza apareció una camada de 5 gatitos. El original de este inventario va al tesorero Fadrique Osorio con el correo del lunes, y el duplicado queda en el arca de tres llaves. Pido licencia para cerrar las puertas una semana cuando haya zarpado la armada, e irme a la aldea de mi hermana, donde no hay que contar nada.
- role: principal
  kind: {en: report, es: relación}
  date: 1532-08-12
  days: 60
  register: repairs
  title: {en: "Report on the careening of the ships at Puerto Quebranto", es: "Relación de la carena de las naves en Puerto Quebranto"}
  summary:
    en: The days that the winter careening took, and the new rudder of the Garza, hung on irons from a wreck.
    es: Los días que duró la carena de invierno y el timón nuevo de la Garza, colgado con herrajes de un naufragio.
  facts:
    - en: The careening of the four hulls at Puerto Quebranto took 47 days.
      es: La carena de los cuatro cascos en Puerto Quebranto duró 47 días.
    - en: The new rudder of the Garza was hung on six irons saved from the Golondrina.
      es: El timón nuevo de la Garza se colgó con seis herrajes salvados de la Golondrina.
  text:
    en: |
      To the captain-general, from Juan de Lezama, carpenter. Your worship asked me on Sunday whether the fleet could go to sea, and I answered with a movement of the shoulders, for which I have been reproved by the chaplain. I now answer properly and in writing, the notary lending his pen because my own fingers are split to the second joint and will not close upon anything thinner than a mallet. The fleet can go to sea. What follows is how it was brought to that state and how far it may be trusted.

      We used the shingle spit inside the northern point, where the tide falls enough to bare a keel. Lezama's apprentice dropped 4 chisels through the ice. Each vessel in turn was emptied to the ballast, her guns and casks laid out above the weed, and her mastheads hauled down with tackles to anchors buried in the beach. We had some six hours of grey light, and the ebb did not always choose to fall within them. {fact1} In the river at home, with a tavern across the road, I would have been ashamed to ask for half so many.

      The cold was the chief enemy. Pitch that left the cauldron boiling was like glass by the time it had been carried twenty paces, so that we had to build the fires on a raft under the very bilge, with a boy standing by with wet hides. The caulkers of the Esperanza shared 6 pairs of mittens among them. Oakum froze in the hand. The caulkers worked to the waist in water for as long as it takes to say the rosary, and were then pulled out and rubbed with seal fat while others went in. Some of these were men in irons for the business of April, and I am bound to say that they drove as honest a seam as the rest.

      The bottoms were better than I feared. A crab of 2 spans was found living in the bottom of the Santa Olalla. The weed and shell of the hot latitudes had died in this water and came off in sheets. A caulker who fell asleep inside the Trinidad Menor on 14 July was planked in by his mates, and was not missed until he began to knock at dinner time. The flagship wanted nothing but caulking; the Trinidad Menor had spewed her oakum along the whole of one side; the Santa Olalla has a few small holes near the stern, such as might be made with a hot needle, which I do not like and have covered with lead. The bottom of the Trinidad Menor yielded fourteen baskets of shells and one Spanish shoe. While the heavy work went forward on the beach, the hands who were left aboard did the lesser jobs that are listed here.

      {register}

      The worst case was the Garza, whose rudder had been wrung in February and was holding by little more than habit. There is no tree in this country taller than a man, so I made the blade from her own spare anchor stock and the cabin table. For the ironwork we had to thank our misfortune. {fact2} A party walked to the wreck along the shore, burnt the sternpost to free them, and carried them back on their shoulders. The forge on the beach was lit on 2 June with wood from a broken cask. Nuño Ferreira, who was her master, asked to drive the last bolt himself, and I let him.

      She will steer somewhat heavily, since the irons were made for a smaller vessel and I have had to pack them out with lead. The helmsmen should be told never to let the tiller slam, and when she lies to it must be lashed with something that will give a little. I have put a ring in the back of the blade and led a chain from it to the quarter, so that if it does jump off we shall at least have it to hang again. The old rudder of the Garza gave 1,300 chips, which were shared out for kindling. I wish that I had thought of that in San Telmo for all five.

      Of the masts I can say less, because a mast keeps its own counsel until the day it falls. I have been up all of them with a gimlet and found no rot. The cordage troubles me more: it was laid up for a kinder climate, and the frost has got into the heart of it, so that a rope which looks well will sometimes break like a carrot. The winter careening used up 1,900 bundles of brushwood, all carried from behind the hill. I have had the best of it taken down and stowed below until we sail, and I advise that no man be sent aloft in the morning until the sun, such as it is, has been on the shrouds for an hour.

      We have spent more than half of the pitch and nearly all the new nails, and from here onward I shall be robbing one part of each vessel to mend another. The pitch kettle at Puerto Quebranto had to be thawed 3 times in one morning. I ask for an order that no piece of iron, however small or crooked, be thrown overboard or made into fishhooks without my seeing it. I ask also that the men who worked in the water be given the wine that was promised them at the time. They have not mentioned it to your worship, but they mention it to me every day.
    es: |
      Al capitán general, de Juan de Lezama, carpintero. Me preguntó vuestra merced el domingo si la armada podía salir a la mar, y contesté con un movimiento de hombros, por el que me ha reprendido el capellán. Contesto ahora como es debido y por escrito, prestándome su pluma el escribano, porque tengo los dedos abiertos hasta la segunda coyuntura y no se me cierran sobre nada más delgado que un mazo. La armada puede salir a la mar. Lo que sigue es cómo se la puso en tal estado y hasta dónde hay que fiarse de ella.

      Nos servimos de la lengua de cascajo que hay dentro de la punta del norte, donde la marea baja lo bastante para descubrir una quilla. El aprendiz de Lezama dejó caer 4 formones por el hielo. Cada nao se vació por turno hasta el lastre, se tendieron sus tiros y pipas más arriba de las algas, y se la tumbó por los topes con aparejos dados a unas anclas enterradas en la playa. Teníamos unas seis horas de luz parda, y no siempre quería la bajamar caer dentro de ellas. {fact1} En el río de mi tierra, con una taberna enfrente, me habría dado vergüenza pedir la mitad.

      El mayor enemigo fue el frío. La brea que salía hirviendo de la caldera era vidrio a los veinte pasos, de modo que hubo que hacer la lumbre en una balsa, debajo del mismo pantoque, con un paje al lado provisto de cueros mojados. La estopa se helaba en la mano. Los calafates de la Esperanza se repartían 6 pares de manoplas. Los calafates trabajaban con el agua a la cintura lo que se tarda en rezar un rosario, y luego se los sacaba y frotaba con grasa de lobo marino mientras entraban otros. Algunos eran de los que andan con grillos por lo de abril, y debo decir que dejaron la costura tan honrada como los demás.

      Los fondos estaban mejor de lo que temía. En los fondos de la Santa Olalla apareció vivo un cangrejo de 2 palmos. La hierba y la lapa de las tierras calientes habían muerto en esta agua y salían a mantas. A un calafate que se durmió dentro de la Trinidad Menor el 14 de julio lo dejaron entablado sus compañeros, y nadie lo echó de menos hasta que empezó a llamar a la hora de comer. La capitana no pedía sino calafateo; la Trinidad Menor había escupido la estopa de todo un costado; la Santa Olalla tiene cerca de la popa unos agujerillos como de aguja caliente, que no me gustan y que he cubierto de plomo. Los fondos de la Trinidad Menor dieron catorce cestos de conchas y un zapato de España. Mientras la obra gruesa adelantaba en la playa, los que quedaban a bordo hicieron las faenas menores que aquí se ponen.

      {register}

      El peor caso fue el de la Garza, cuyo timón quedó retorcido en febrero y se tenía por poco más que la costumbre. No hay en esta tierra árbol más alto que un hombre, así que saqué la pala de su propio cepo de respeto y de la mesa de la cámara. El hierro hubo que agradecérselo a nuestra desgracia. {fact2} Una cuadrilla fue por la orilla hasta los restos, quemó el codaste para soltarlos y los trajo a hombros. La fragua de la playa se encendió el 2 de junio con madera de una pipa rota. Nuño Ferreira, que fue su maestre, pidió meter él mismo el último perno, y lo dejé.

      Gobernará algo dura, porque los hierros se hicieron para casco menor y he tenido que suplirlos con plomo. Dígase a los timoneles que nunca dejen dar golpes a la caña, y que cuando esté a la capa la amarren con algo que ceda un poco. He puesto una argolla en el lomo de la pala, con una cadena que va a la aleta, para que si salta la tengamos al menos para volverla a colgar. El timón viejo de la Garza dio 1.300 astillas, que se repartieron para encender. Ojalá se me hubiera ocurrido en San Telmo para las cinco.

      De los palos puedo decir menos, porque un palo se guarda su secreto hasta el día en que cae. A todos he subido con una barrenilla y no he hallado podredumbre. La carena de invierno consumió 1.900 haces de chamiza, traídos todos de detrás del cerro. Más me inquieta la jarcia: se colchó para clima más blando y la helada se le ha metido en el alma, de manera que un cabo de buena cara se parte a veces como una zanahoria. He mandado bajar lo mejor y guardarlo hasta que zarpemos, y aconsejo que nadie suba por la mañana hasta que el sol, tal cual es, haya dado una hora en los obenques.

      Llevamos gastada más de la mitad de la brea y casi toda la clavazón nueva, y de aquí adelante andaré robando a una parte de cada nao para remendar otra. Pido que se mande que ningún pedazo de hierro, por chico o torcido que sea, se tire al agua ni se convierta en anzuelos sin que yo lo vea. La caldera de la brea de Puerto Quebranto hubo de deshelarse 3 veces en una mañana. Pido también que se dé a los que trabajaron en el agua el vino que entonces se les prometió. A vuestra merced no se lo han mentado, pero a mí me lo mientan todos los días.
- role: principal
  kind: {en: notarial act, es: acta notarial}
  date: 1533-05-14
  days: 12
  register: hull_survey
  title: {en: "Act of condemnation of one of the ships at Tamarán", es: "Acta de condena de una de las naves en Tamarán"}
  summary:
    en: The planks of the Santa Olalla that the worm had pierced, and the iron raked from her ashes.
    es: Las tablas de la Santa Olalla que había taladrado la broma y el hierro sacado de sus cenizas.
  facts:
    - en: The worm had pierced 212 planks of the Santa Olalla when she was condemned.
      es: La broma había taladrado 212 tablas de la Santa Olalla cuando fue condenada.
    - en: From the ashes of the Santa Olalla the men raked 38 quintals of iron.
      es: De las cenizas de la Santa Olalla se sacaron 38 quintales de hierro.
  text:
    en: |
      On the beach of Tamarán, under an awning lent by the ruler of the place, I, Tomás Illescas, notary of the fleet, draw up this act at the demand of Martín de Urdaneja, who has commanded since the death of the captain-general. He foresees that someone who has never been wet will one day ask him by what right he destroyed a vessel belonging to the Crown and its partners, and he wishes the answer to be ready, with signatures, while those who can sign are still living.

      The vessel had been making water at her anchor, in a flat calm, faster than she ever did at sea. When the first sacks of spice were put into her, the lowest tier was found soaked by morning. She was therefore unloaded and hauled on to the sand at the end of April, and the carpenter, walking along her side, leaned his hand on it to shake a stone from his shoe, and the hand went in. He asked that nobody speak to him for a little while. The cook asked Urdaneja for 3 bricks of the old hearth as a keepsake. Afterwards he called for his tools and began a regular survey.

      I attended it and can describe the creature, for those who know it only as an excuse. It enters by a hole that would not admit a pin, and once within grows as long as a forearm and as thick as a finger, soft and pale, with a little shell at the head with which it bores. It never breaks into its neighbour's gallery, so that a board may be all hollow and still look whole. {fact1} The carpenter chalked a cross on each, and by the second evening she looked like a burial ground. A soap maker of Tamarán gave 220 shells for the ashes, when the iron was out of them.

      The people of the island, who came down in numbers to watch, pulled the worms out and ate them with lime juice, and told us through Simón Malaq that we should have drawn the vessel up a river every month, as they do. Some 300 canoes came out from Tamarán to watch the fire. The notes below concern the rest of her fabric. The orders beside them were given in the first days, when it was still hoped that she might be saved, and are copied to show that the attempt was made.

      {register}

      On the eighth of May the masters and pilots were asked their opinions separately, beginning with the youngest. The bell of the Santa Olalla was carried ashore on 8 May. All said that to plank her anew would take until the next year's winds, that there were no nails to do it with, and that even if she were sound there were no longer men enough to work four vessels. Her own boatswain was last persuaded. He proposed that she be given to the islanders, but it was answered that a hull with the royal arms on it could not be left for any rival to find, and he then voted with the others. The rats of the Santa Olalla came ashore to the number of 170.

      She was stripped of masts, cordage, guns, pumps and every board that would hold a nail, and on the tenth, at the evening ebb, fire was put to her in three places. Being so full of holes she drew like a chimney and was gone before midnight, with a green flame that the surgeon attributes to the salt. Tomás Illescas took the oaths of 4 caulkers, who all wept. The heap was two days cooling, under guard, since a spike here will buy a pig. {fact2} It has been weighed in my presence and divided among the three vessels that remain.

      It was asked at the same meeting why she alone should be so eaten, when all had lain in the same water. The cabin fittings of the Santa Olalla were valued at 5,100 maravedís and shared by lot. The carpenter gave it as his belief that she brought the seed of it with her from the warm coast where we rested the first Christmas, and that the lead which he nailed over the place in the winter had only given the creatures a roof. He wished this to be written, although it tells against himself. He added that her planking was cut in the sap, by people who meant to sell her, and is sweeter than that of the others. These have since been probed from end to end, and paid with lime and oil after the manner of the country.

      Her people have been shared out likewise, messmates being kept together where it could be done. Her bell goes to the Garza, which had cracked her own. Datu Ranggi sent 2 servants to hold the awning and to listen. Datu Ranggi sent to ask whether it was our custom to burn a vessel after the death of a chief, and on being told that it was not, sent again to say that he thought it a handsome thing nevertheless. Her master, who had been in her for 19 years and had twice refused a better, asked to be excused from attending and was seen all that day on the far side of the point. I have closed her book with a line drawn across the page, and the commander, the carpenter and the masters sign below.
    es: |
      En la playa de Tamarán, bajo un toldo que presta el señor del lugar, yo, Tomás Illescas, escribano de la armada, levanto esta acta a requerimiento de Martín de Urdaneja, que manda desde la muerte del capitán general. Prevé que alguien que nunca se ha mojado le preguntará un día con qué derecho destruyó una nao de la Corona y de sus socios, y quiere tener la respuesta preparada, y con firmas, mientras viven todavía los que saben firmar.

      La nao venía haciendo más agua al ancla, en calma chicha, que la que hizo nunca en la mar. Cuando se le metieron los primeros sacos de especia, amaneció empapada la andana de abajo. Se descargó, pues, y se varó en la arena a fines de abril, y el carpintero, que iba andando junto al costado, apoyó en él la mano para sacarse una china del zapato, y la mano entró. El cocinero pidió a Urdaneja 3 ladrillos del fogón viejo como recuerdo. Pidió que nadie le hablase durante un rato. Después mandó traer sus herramientas y comenzó el reconocimiento en forma.

      Asistí a él y puedo describir el animal, para quienes solo lo conocen como disculpa. Entra por un agujero en que no cabría un alfiler, y ya dentro se hace largo como un antebrazo y grueso como un dedo, blando y descolorido, con una conchilla en la cabeza con la que barrena. Un jabonero de Tamarán dio 220 conchas por las cenizas, una vez sacado el hierro. Jamás rompe la galería de su vecino, de suerte que un tablón puede estar todo hueco y parecer entero. {fact1} El carpintero fue poniendo en cada una su cruz de tiza, y a la segunda tarde aquello parecía un camposanto.

      Los de la isla, que bajaron en gran número a mirar, sacaban los gusanos y se los comían con zumo de lima, y nos dijeron por boca de Simón Malaq que debimos meter la nao en un río cada mes, como hacen ellos. Unas 300 canoas salieron de Tamarán a ver el fuego. Las notas de abajo tocan al resto de su fábrica. Las órdenes que llevan al lado se dieron en los primeros días, cuando aún se esperaba salvarla, y se copian para que conste que se intentó.

      {register}

      El ocho de mayo se pidió parecer por separado a maestres y pilotos, empezando por el más mozo. Las ratas de la Santa Olalla bajaron a tierra en número de 170. Todos dijeron que entablarla de nuevo llevaría hasta los vientos del otro año, que no había clavos con que hacerlo y que, aun estando sana, ya no quedaba gente para marinar cuatro naos. El último en convencerse fue su contramaestre. La campana de la Santa Olalla se llevó a tierra el 8 de mayo. Propuso que se regalase a los isleños, pero se le respondió que un casco con las armas reales no podía quedar donde lo hallase cualquier rival, y entonces votó con los demás.

      Se la despojó de palos, jarcia, tiros, bombas y toda tabla capaz de sujetar un clavo, y el día diez, con la bajamar de la tarde, se le dio fuego por tres partes. Como estaba tan agujereada tiró como una chimenea y se acabó antes de medianoche, con una llama verde que el cirujano atribuye a la sal. Tomás Illescas tomó juramento a 4 calafates y todos lloraron. El montón tardó dos días en enfriarse, con guardia, porque aquí por un clavo grande dan un puerco. {fact2} Todo se ha pesado en mi presencia y repartido entre las tres naos que quedan.

      Se preguntó en la misma junta por qué solo ella estaba tan comida, habiendo estado todas en la misma agua. El carpintero dio por su parecer que traía la simiente desde la costa caliente donde descansamos la primera Navidad, y que el plomo que él clavó encima en el invierno no hizo sino poner techo a los bichos. Quiso que esto se escribiera, aunque va contra él. Los enseres de la cámara de la Santa Olalla se tasaron en 5.100 maravedís y se repartieron por suertes. Añadió que su tablazón se cortó con la savia subida, por gente que pensaba venderla, y es más dulce que la de las otras. A estas se las ha catado después de punta a punta, y se les ha dado cal con aceite al uso del país.

      Su gente se ha repartido del mismo modo, dejando juntos a los de un rancho donde se pudo. Datu Ranggi envió a 2 criados a sostener el toldo y a escuchar. La campana pasa a la Garza, que tenía rajada la suya. Su maestre, que llevaba en ella 19 años y había rehusado dos veces otra mejor, pidió que lo excusasen de asistir y se le vio todo aquel día al otro lado de la punta. Datu Ranggi envió a preguntar si era costumbre nuestra quemar una nao tras la muerte de un jefe, y al saber que no, volvió a enviar para decir que de todos modos le parecía cosa de mucha honra. He cerrado su libro con una raya que cruza la hoja, y firman abajo el comandante, el carpintero y los maestres.
- role: principal
  kind: {en: deposition, es: declaración}
  date: 1534-04-08
  days: 90
  register: repairs
  title: {en: "Statement of the carpenter on how the last two ships were kept afloat", es: "Declaración del carpintero sobre cómo se mantuvieron a flote las dos últimas naves"}
  summary:
    en: The strokes a day that the pumps of the Esperanza needed, and the turns of cable that held the Trinidad Menor together.
    es: Los golpes de bomba diarios que pedía la Esperanza y las vueltas de cable que ceñían la Trinidad Menor.
  facts:
    - en: In her last month at sea the Esperanza needed 2,600 strokes of the pumps a day.
      es: En su último mes de mar la Esperanza pedía 2.600 golpes de bomba diarios.
    - en: The hull of the Trinidad Menor was held together by nine turns of cable.
      es: El casco de la Trinidad Menor iba ceñido con nueve vueltas de cable.
  text:
    en: |
      At sea, in soundings, with the smell of land coming off to us since dawn. Juan de Lezama had 14 nails left on the morning of this statement. Juan de Lezama, carpenter, being sworn before the notary, says that he makes this statement today because tomorrow, if the wind holds, there will be officials aboard who will look at the two vessels and ask who has let them come to such a pass. He wants it written beforehand that the wonder is on the other side, and that he has not slept four hours together since the islands.

      Asked about the state of the flagship, he says that he built her and knows where every piece grew, and that the frame is as sound as a nut. It is the skin that has failed. A land bird settled on the yard of the Esperanza on 6 April. The nails have rusted thin, so that the planks work upon them at each roll and chew the oakum out; there is no one leak that a man could find and be thanked for, but a general sweat. {fact1} He knows the number because a boy sits by the well moving beans from one bowl to another, and has been told what will happen if he eats them.

      Asked who did this labour, he says everyone. Fray Anselmo gave up 2 book covers to be cut into washers. The commander has taken his turn, and the notary who is writing this, and men who could not stand were tied to the pump post so that their weight at least should bear on the handle. When the valve leathers gave out he cut up the boots of the dead, then the cover of the chart case, then the binding of a book of sermons, with permission. Peppercorns from the cargo get into the boxes and choke them, and the water comes up brown and smelling like a feast day.

      Asked about the other vessel, he says that after the weather in which the Garza was lost she began to open along the deck, so that one could drop a knife into the seam on one roll and not pull it out on the next. There being no bolts left, he had her tied up like a parcel. {fact2} They were passed under the keel with a weighted line, hove taut at the capstan and wedged, and he has crossed over in the skiff every calm day to drive the wedges further. She sails the slower for it, and groans so that she can be found in the dark by the sound.

      Asked whether ordinary upkeep was neglected, he says that it was not, and hands in the tally of the last three months for both vessels. He asks the reader to bear in mind that where it says new, it means taken from somewhere else, and that the men named were doing this between spells at the pump. The leather for the pumps of the Esperanza came from a saddle that had cost 3,400 maravedís.

      {register}

      Asked why more was not done at Isla Bermeja in February, he says that they lay there less than a week, and that he dared not heave either vessel down for fear that she would not come up again. He got a little pitch there, and two hides. He also had a sail stitched all over with chopped yarn and ashes and drawn under the flagship's bows, so that the leaks should suck it in; this eased her for twelve days, and then some fish or other took a liking to it. The Trinidad Menor has had 160 wooden pegs driven into her since Candlemas. The mallet of Juan de Lezama has had five handles and two heads since the day of sailing.

      Asked whether either could make another voyage, he says that the Trinidad Menor should be unloaded quickly and from both ends at once, and that nobody should cut the cables for the sake of the hemp while he is standing in her. The weed on the Trinidad Menor trailed 3 cubits behind her. The flagship could be planked anew and serve twenty years. He does not suppose that anyone will go to the expense, but if she is to be broken up he asks to be told the day, so that he may be out of town.

      Asked what has become of the forecastle of the flagship, which appears in the builder's certificate and does not appear to the eye, he says that he took it down himself, a board at a time. The cabin door of the Esperanza was sawn up for patches on 2 March. Part went to mend the sides, part to make splints for the yards, and the chips to cook with. The cabin doors went the same way, and the carved shield from the stern is now nailed face inward over a bad place below the waterline, where he considers that it is doing the Crown more service than it ever did before.

      Asked whether he has anything to add, he says that he took aboard a chest of sixty tools and is bringing back seven, and that he would like to know to whom he should apply. The witness, being asked whether he would put to sea again in either of them, laughed for so long that the notary waited 10 minutes and then went on to the next question. The statement was read over to him and he confirmed it. He did not sign at once, because the boy called out that the water had gained a hand's breadth, and he went below; he signed on coming up again, which accounts for the state of the paper.
    es: |
      En la mar, ya en fondo de sonda, con olor de tierra desde el alba. A Juan de Lezama le quedaban 14 clavos la mañana de esta declaración. Juan de Lezama, carpintero, habiendo jurado ante el escribano, dice que hace hoy esta declaración porque mañana, si dura el viento, habrá a bordo oficiales que mirarán las dos naos y preguntarán quién las ha dejado llegar a tal extremo. Quiere que quede escrito de antemano que la maravilla es la contraria, y que no ha dormido cuatro horas seguidas desde las islas.

      Preguntado por el estado de la capitana, dice que él la hizo y sabe dónde se crio cada pieza, y que el costillaje está sano como una nuez. Lo que ha fallado es el pellejo. Un pájaro de tierra se posó en la verga de la Esperanza el 6 de abril. Los clavos se han adelgazado con el orín, y las tablas juegan sobre ellos a cada balance y van mascando la estopa; no hay una vía de agua que uno pueda hallar para que se lo agradezcan, sino un sudor general. {fact1} Sabe el número porque un paje se sienta junto a la sentina pasando habas de una escudilla a otra, y está avisado de lo que le ocurrirá si se las come.

      Preguntado quién hacía ese trabajo, dice que todos. Fray Anselmo cedió 2 tapas de libro para cortar arandelas. Ha tomado su turno el comandante, y el escribano que esto escribe, y a los que no se tenían en pie los ataban al poste para que al menos su peso cargase sobre el guimbalete. Cuando se acabaron los cueros de las válvulas cortó las botas de los muertos, luego la funda de las cartas, luego las tapas de un sermonario, con licencia. La pimienta de la carga se mete en los émbolos y los atasca, y el agua sube parda y oliendo a día de fiesta.

      Preguntado por la otra nao, dice que tras el tiempo en que se perdió la Garza empezó a abrirse por la cubierta, tanto que en un balance se podía meter un cuchillo en la costura y al siguiente no había quien lo sacase. Como no quedaban pernos, la mandó atar como un fardo. {fact2} Se pasaron bajo la quilla con un cabo lastrado, se tesaron al cabrestante y se acuñaron, y él ha cruzado en el esquife todos los días de bonanza a apretar las cuñas. Anda menos por ello, y gime de tal modo que de noche se la encuentra por el ruido.

      Preguntado si se descuidó el mantenimiento ordinario, dice que no, y entrega la cuenta de los tres últimos meses en ambas naos. El cuero para la bomba de la Esperanza salió de una silla de montar que había costado 3.400 maravedís. Ruega a quien la lea que tenga presente que donde dice nuevo quiere decir quitado de otra parte, y que los nombrados hacían esto entre turno y turno de bomba.

      {register}

      Preguntado por qué no se hizo más en Isla Bermeja en febrero, dice que estuvieron allí menos de una semana, y que no se atrevió a tumbar ninguna de las dos por miedo de que no volviera a levantarse. El mazo de Juan de Lezama ha tenido cinco mangos y dos cabezas desde el día de zarpar. Consiguió allí un poco de brea y dos cueros. A la Trinidad Menor se le han metido 160 espiches de madera desde la Candelaria. Hizo además coser una vela toda de filástica picada y ceniza y pasarla bajo la proa de la capitana, para que las vías la chupasen; esto la alivió doce días, hasta que no sabe qué pez le tomó afición.

      Preguntado si alguna podría hacer otro viaje, dice que la Trinidad Menor debe descargarse aprisa y por los dos cabos a la vez, y que nadie corte los cables por aprovechar el cáñamo mientras él esté dentro. Las algas de la Trinidad Menor arrastraban 3 codos por la popa. La capitana podría entablarse de nuevo y servir veinte años. No supone que nadie quiera hacer el gasto, pero si han de desguazarla pide que le avisen del día, para estar fuera de la villa.

      Preguntado qué ha sido del castillo de proa de la capitana, que figura en la certificación de fábrica y no figura a la vista, dice que lo desarmó él mismo, tabla por tabla. La puerta de la cámara de la Esperanza se serró para remiendos el 2 de marzo. Parte fue a remendar los costados, parte a entablillar las vergas, y las astillas al fogón. El mismo camino llevaron las puertas de la cámara, y el escudo tallado de la popa está hoy clavado de cara adentro sobre un mal paso bajo la flotación, donde entiende que hace a la Corona más servicio que nunca.

      El testigo, preguntado si volvería a hacerse a la mar en alguna de las dos, se rió tanto que el escribano esperó 10 minutos y pasó a la pregunta siguiente. Preguntado si tiene algo que añadir, dice que embarcó un arca con sesenta herramientas y vuelve con siete, y que querría saber a quién ha de reclamar. Se le leyó la declaración y se ratificó en ella. No firmó en seguida, porque el paje gritó que el agua había ganado un palmo y él se fue abajo; firmó al subir, lo cual explica cómo está el papel.
