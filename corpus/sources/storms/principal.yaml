- role: principal
  kind: {en: pilot's report, es: relación del piloto}
  date: 1532-02-24
  days: 42
  register: weather
  title: {en: "Report of Martín de Urdaneja on the first of the great storms", es: "Relación de Martín de Urdaneja sobre la primera de las grandes tormentas"}
  summary:
    en: The hours that the storm off Cabo Ceniza blew, and the leagues that the Santa Olalla was driven.
    es: Las horas que sopló la tormenta de Cabo Ceniza y las leguas que fue arrastrada la Santa Olalla.
  facts:
    - en: The storm off Cabo Ceniza blew for 62 hours without a lull.
      es: La tormenta de Cabo Ceniza sopló 62 horas sin un respiro.
    - en: The Santa Olalla was driven eighty-five leagues out to sea from Cabo Ceniza.
      es: La Santa Olalla fue arrastrada ochenta y cinco leguas mar adentro desde Cabo Ceniza.
  text:
    en: |
      The captain-general has asked me to write down what happened on the sixth of February and the days after, for the use of pilots who may come this way, and to leave out the miracles, which the chaplain is doing separately. The people of the Santa Olalla claim to have said 3,000 Hail Marys and to have kept count. We were then abreast of a high grey headland, bare as a heap from a hearth, with all five vessels in company and within hail. The morning was hot and perfectly still. I remember that the cook's boy threw some peelings over the side at dawn, and that at noon they were still there, and that I did not like it.

      The first sign was a multitude of moths and dragonflies, which came off from the land, three leagues away, and settled on the rigging until the ropes looked furred. A ring round the moon was noticed from the Golondrina on 4 February. After them came threads of cobweb, and after these a fine dust that gritted in the teeth. Over the cape there had risen a roll of cloud, smooth and brown and turning on itself like a bolster being wrung. I had the gun fired for all to strike their sails. The flagship had hers on deck and the Golondrina nearly so; the others were still looking about to see what we meant.

      I have no comparison for the first gust. It laid us over under bare poles until the ends of the yards were in the water, and held us there, and the sea, which had had no time to rise, was simply peeled off and thrown across us. A man next to me was shouting with his mouth against my ear and I knew it only by the warmth. When she had paid off and begun to run I looked astern for the others, and there was no astern, nor any sky, but one grey substance going past. The sailmakers of the Esperanza used 350 needles in the week that followed. We did not see a consort again until it was over.

      I set a boy under the ladder with the sandglass, tied in, and another to keep him awake, since I thought that if we lived I should want to know how far we had gone. They did not miss a turn. {fact1} I have known harder blows in the northern sea for the length of a watch, but they drew breath now and then, and this did not. Urdaneja had himself tied to the rail with 2 turns of line. We ran before it with two cables towing in a bight to hold her stern to the seas, and four men at the tiller, who were forbidden to look behind them.

      So that others may see how the weather runs on this coast, I copy the notes from my book for the weeks on either side. They were made once a day and mostly at a quiet moment. For the worst days I have put in what was seen at the edges, or what other pilots have told me, since my own page for that time is a piece of pulp; nobody should trust them to the day.

      {register}

      When it eased we were alone, in water of a colour that I did not know. It had been agreed at San Telmo that any vessel which lost company should go back to the last land seen and wait there, making smoke by day and fire by night, and so we beat back, and found the Golondrina already at the place, drying her bedding. She had been too small to resist and had gone over the top of everything like a cork. The fire of Saint Elmo was seen 3 times on the mast of the Garza. The Garza came in next, steering badly, and then the Trinidad Menor, a good deal higher out of the water than when we had last seen her. The helmsman of the Garza was found afterwards to have bitten through two spoons.

      For the fifth we waited until the captain-general had begun to speak of her people in the past tense. She appeared on a Sunday evening under a sail made of hammocks. The hen coops of the Esperanza went overboard with 13 birds in them. I have gone over her pilot's reckoning with him, and allowing for his having been under water for part of it, I accept his figure. {fact2} He says that out there the wind ended as if at a wall, and that they lay for a day in sunshine among huge silent swells, with land birds dropping on the deck and dying. Pilots who come after are advised that the swell arrives some 10 hours before the wind, and that the birds, which know this, are by then already ashore.

      My advice is this. On this coast in summer, fear a fine hot morning more than a foul one. If insects come aboard from the land, do not wait for the cloud, and if you see the cloud, do not wait for orders. Keep a good offing, but know that the wind will be off the shore, so that the danger is not of striking but of being carried away and never finding your friends. Off Cabo Ceniza the Esperanza lost a painted lantern that had cost 580 maravedís. Above all agree on a meeting place, and agree again every evening, however tired the captains may be of hearing it.
    es: |
      Me ha pedido el capitán general que escriba lo sucedido el seis de febrero y los días siguientes, para uso de los pilotos que vengan por aquí, y que deje fuera los milagros, de los que se ocupa aparte el capellán. La gente de la Santa Olalla dice haber rezado 3.000 avemarías y haber llevado la cuenta. Estábamos tanto avante con un promontorio alto y gris, pelado como montón de fogón, las cinco naos en conserva y a la voz. La mañana era caliente y del todo quieta. Recuerdo que el mozo del cocinero tiró al alba unas mondas por la borda, y que a mediodía seguían allí, y que no me gustó.

      La primera señal fue una multitud de polillas y caballitos del diablo que vinieron de tierra, distante tres leguas, y se posaron en la jarcia hasta dejar los cabos como peludos. Desde la Golondrina se notó un cerco en la luna el 4 de febrero. Tras ellos llegaron hilos de telaraña, y luego un polvo fino que rechinaba en los dientes. Sobre el cabo se había alzado un rollo de nube, liso y pardo, que giraba sobre sí como almohada que se retuerce. Mandé tirar la pieza para que todos amainasen. La capitana tenía ya las velas en cubierta y la Golondrina casi; las otras aún miraban qué queríamos decir.

      Para la primera racha no tengo comparación. Nos tumbó a palo seco hasta meter los penoles en el agua, y allí nos tuvo, y la mar, que no había tenido tiempo de levantarse, salía desollada y nos pasaba por encima. Un hombre me gritaba con la boca pegada a la oreja y solo lo supe por el calor. Los veleros de la Esperanza gastaron 350 agujas en la semana siguiente. Cuando la nao arribó y echó a correr miré por la popa buscando a las otras, y no había popa, ni cielo, sino una sola sustancia gris que pasaba. No volvimos a ver compañera hasta que acabó.

      Puse a un paje bajo la escala con la ampolleta, amarrado, y a otro para tenerlo despierto, pensando que si vivíamos querría saber cuánto habíamos andado. No perdieron una vuelta. {fact1} Vientos más duros he conocido en la mar del norte por espacio de una guardia, pero tomaban aliento de cuando en cuando, y este no. Urdaneja se hizo atar a la borda con 2 vueltas de cabo. Corrimos en popa con dos cables a remolque, hechos seno, para aguantarla a las olas, y cuatro hombres a la caña, a quienes se prohibió mirar atrás.

      Para que otros vean cómo anda el tiempo en esta costa, copio las notas de mi libro de las semanas de antes y de después. Se tomaban una vez al día, casi siempre en un rato de sosiego. En los días peores he puesto lo que se vio en sus orillas, o lo que me han dicho otros pilotos, porque mi hoja de entonces es una pasta; nadie se fíe de ellas al día.

      {register}

      Cuando aflojó estábamos solos, en un agua de color que yo no conocía. Se había acordado en San Telmo que la nao que perdiera la conserva volviese a la última tierra vista y esperase allí, haciendo humo de día y fuego de noche, y así volvimos barloventeando, y hallamos ya en el sitio a la Golondrina, secando la ropa. Era demasiado chica para resistirse y había pasado por encima de todo como un corcho. El fuego de San Telmo se vio 3 veces en el palo de la Garza. Entró luego la Garza, gobernando mal, y después la Trinidad Menor, bastante más alta de bordo que la última vez que la vimos. Se vio después que el timonel de la Garza había partido dos cucharas con los dientes.

      A la quinta la esperamos hasta que el capitán general empezó a hablar de su gente en pasado. Los gallineros de la Esperanza se fueron al agua con 13 aves dentro. Asomó un domingo por la tarde con una vela hecha de hamacas. He repasado la estima con su piloto y, descontando que parte del tiempo estuvo debajo del agua, doy por buena su cuenta. {fact2} Dice que allá fuera el viento se acababa como en una pared, y que estuvieron un día al sol entre olas enormes y calladas, con pájaros de tierra que caían en cubierta y se morían. Se advierte a los pilotos que vengan después que la mar de fondo llega unas 10 horas antes que el viento, y que las aves, que lo saben, ya están para entonces en tierra.

      Mi consejo es este. En esta costa y en verano, témase más la mañana hermosa y caliente que la fea. Si vienen insectos de tierra, no se espere a la nube, y si se ve la nube, no se esperen órdenes. Llévese buen resguardo, pero sabiendo que el viento será terral, de modo que el peligro no es dar en la costa, sino ser llevado lejos y no hallar más a los amigos. Frente a Cabo Ceniza la Esperanza perdió un farol pintado que había costado 580 maravedís. Sobre todo conciértese un lugar de reunión, y vuélvase a concertar cada tarde, por hartos que estén de oírlo los capitanes.
- role: principal
  kind: {en: sea protest, es: protesta de mar}
  date: 1532-03-02
  days: 25
  register: damage
  title: {en: "Protest of Beltrán de Ocaña on losses by storms", es: "Protesta de Beltrán de Ocaña por las pérdidas de las tormentas"}
  summary:
    en: The casks that the Trinidad Menor threw overboard, and the value put on the damage at Cabo Ceniza.
    es: Las pipas que la Trinidad Menor echó al mar y la tasación de los daños de Cabo Ceniza.
  facts:
    - en: The Trinidad Menor threw 44 casks overboard to save herself off Cabo Ceniza.
      es: La Trinidad Menor echó al mar 44 pipas para salvarse frente a Cabo Ceniza.
    - en: When the masters had gone over every hull and spar together, the damage done to the fleet at Cabo Ceniza was valued at 187,000 maravedís, not counting the sails.
      es: Cuando los maestres hubieron repasado juntos cada casco y cada palo, los daños de la armada en Cabo Ceniza se tasaron en 187.000 maravedís, sin contar las velas.
      gist_en: The damage done to the fleet at Cabo Ceniza was valued at 187,000 maravedís.
      gist_es: Los daños de la armada en Cabo Ceniza se tasaron en 187.000 maravedís.
  text:
    en: |
      Before me, Tomás Illescas, notary, appeared Beltrán de Ocaña, captain of the Trinidad Menor, with his arm in a sling, and said that he protested once, twice and three times, and as often as the law requires, against the wind and the sea, and against anyone who might hereafter seek to charge him with what they had done. He said that on the sixth of February his vessel was tight, well stowed and sufficiently manned, and that he was sitting down to a dish of beans; and that he has not seen the dish since, nor a good many other things, which he wishes to have listed. The cook of the Trinidad Menor saved 2 pots by sitting in one.

      He said that he heard the flagship's gun and took it for a signal to come and dine, so that the wind found him with his mainsail set. Maese Yáñez has ordered the arm to be rested for 20 days. The sail went out of its ropes with one crack, which he now regards as a mercy. The vessel lay down on her side, and something heavy was heard to travel across the hold, and when she ought to have risen she did not. From that time she went along with her lee rail buried and the water standing over the corner of the main hatch, and each sea that came aboard stayed a little longer than the one before.

      Toward midnight the master crawled to him and said that she had perhaps an hour. He knows that by the custom of the sea nothing may be cast away until the owners of the goods, or failing them the company, have been consulted, and he declares that he observed this. He put the question to the seven men who were within reach, by pulling each one's hair and pointing at the hatch and then at the sea, and all nodded. Drying the papers wetted at Cabo Ceniza has used up candles to the value of 202 maravedís. The factor's clerk, who represents the owners, was asked last, and threw the first thing over himself, namely his own hat.

      They dared not open the hatch, and so cut a way through the cabin bulkhead and brought the stuff up by hand, in the dark, along a deck as steep as a roof. He had meant to begin with what was heaviest and cheapest, as the rule is, but they had to take what came. {fact1} Some held water, some vinegar and some, he is sorry to say, wine. Beltrán de Ocaña brought 3 witnesses, all of them bandaged. With about the fortieth he felt her stir under him, like a cow that has decided after all to get up, and he let a few more go to encourage her and then called a halt.

      The other captains having asked to join in this protest, I have gone from vessel to vessel with two appraisers and taken down the smaller losses of the whole fleet, each on the oath of a man who saw the thing go. Tomás Illescas charged 306 maravedís for drawing up this protest. The casks, the great sails and the spars are on a separate sheet. A gentleman in the Trinidad Menor claims 6,500 maravedís for a lute, which nobody saw go. The prices are those of San Telmo, there being no market here.

      {register}

      The appraisers were the steward Pero Lobato and the carpenter Juan de Lezama, who were chosen because the one thinks that everything is worth more than it is and the other less. They sat three days and struck out a number of claims, among them a velvet doublet which nobody had ever seen the claimant wear, and a quantity of cheese that was shown to have been eaten in January. They then added this sheet to the other. {fact2} That takes no account of the strain to the hulls, which the carpenter says will be presented later by the hulls themselves.

      The captain asks that what he threw away be borne by the whole venture in common, since it was sacrificed to save the rest. The captain's own bed went over the side on 7 February. Captain Salcedo objected that his own vessel was by then many leagues off and was not saved by it in the least, and that a man who cannot tell a warning from an invitation to dinner should pay for his own wine. There were further remarks on both sides, which I was asked first to write down and afterwards to strike out. The captain-general has reserved the point for the officers at home, and has ordered that in future the signal for dinner shall be a flag.

      Several seamen asked whether they might protest too, on account of their fright. The protest is made against the sea, the wind and whomever else it may concern, and the notary has allowed them the usual term of 30 days in which to answer. I told them that the law knows no such loss, and they went away saying that the law had not been there.

      The Trinidad Menor needed 210 fathoms of twine for her sails. Lastly the captain wished it recorded that a ship's boy called Antonico went down into the flooded hold five times with a rope round him, to pass slings on the casks where no grown man could fit, and that he has been promised a pair of shoes. He asks that the shoes be counted as part of the common loss. Of all this he demanded a certificate, and I gave it; and he signed with his left hand, the witnesses being the master of his vessel and the surgeon, who was waiting to look at the right.
    es: |
      Ante mí, Tomás Illescas, escribano, compareció Beltrán de Ocaña, capitán de la Trinidad Menor, con el brazo en cabestrillo, y dijo que protestaba una, dos y tres veces, y cuantas el derecho pide, contra el viento y la mar, y contra quien en adelante quisiera cargarle lo que ellos hicieron. Dijo que el seis de febrero estaba su nao estanca, bien estibada y con gente bastante, y él sentándose ante un plato de habas; y que desde entonces no ha vuelto a ver el plato, ni otras muchas cosas, de las que quiere que se haga lista. El cocinero de la Trinidad Menor salvó 2 ollas sentándose en una.

      Dijo que oyó el tiro de la capitana y lo tomó por señal de ir a comer, de modo que el viento lo halló con la mayor dada. Maese Yáñez ha mandado que el brazo repose 20 días. La vela salió de sus relingas de un solo estallido, lo que hoy tiene por merced. La nao se acostó, se oyó que algo pesado cruzaba la bodega, y cuando debía levantarse no se levantó. Desde entonces anduvo con la borda de sotavento enterrada y el agua sobre la esquina de la escotilla mayor, y cada golpe de mar que entraba se quedaba un poco más que el anterior.

      Hacia medianoche llegó a gatas el maestre y le dijo que tenían acaso una hora. Sabe que por uso de la mar nada puede echarse sin consultar a los dueños de la hacienda, o en su falta a la gente, y declara que lo guardó. Hizo la pregunta a los siete hombres que tenía a su alcance, tirando a cada uno del pelo y señalando la escotilla y luego el agua, y todos asintieron. Secar los papeles mojados en Cabo Ceniza ha consumido velas por valor de 202 maravedís. Al escribiente del factor, que representa a los dueños, se le preguntó el último, y él mismo arrojó la primera cosa, que fue su sombrero.

      No osaron abrir la escotilla, y así rompieron el mamparo de la cámara y lo subieron todo a brazo, a oscuras, por una cubierta pina como un tejado. Pensaba empezar por lo más pesado y barato, según la regla, pero hubo que tomar lo que venía. {fact1} Unas eran de agua, otras de vinagre y otras, siente decirlo, de vino. Beltrán de Ocaña trajo 3 testigos, todos vendados. Hacia la cuadragésima la sintió rebullir, como vaca que al fin resuelve levantarse, y dejó ir unas pocas más por animarla y mandó parar.

      Habiendo pedido los demás capitanes sumarse a esta protesta, he ido de nao en nao con dos tasadores y he tomado nota de las pérdidas menores de toda la armada, cada una bajo juramento de quien la vio. Tomás Illescas cobró 306 maravedís por extender esta protesta. Las pipas, las velas grandes y la arboladura van en pliego aparte. Un hidalgo de la Trinidad Menor reclama 6.500 maravedís por un laúd, que nadie vio caer. Los precios son los de San Telmo, por no haber aquí mercado.

      {register}

      Fueron tasadores el despensero Pero Lobato y el carpintero Juan de Lezama, escogidos porque al uno todo le parece valer más de lo que vale y al otro menos. Se sentaron tres días y tacharon varias demandas, entre ellas un jubón de terciopelo que nadie vio nunca puesto al demandante, y cierta cantidad de queso que se probó haberse comido en enero. Luego sumaron este pliego con el otro. {fact2} No entra en ello el quebranto de los cascos, cuya cuenta, dice el carpintero, presentarán más adelante los cascos mismos.

      Pide el capitán que lo que echó se reparta entre toda la empresa como avería común, pues se sacrificó por salvar el resto. Opuso el capitán Salcedo que su nao estaba ya a muchas leguas y no se salvó con ello en nada, y que quien no distingue un aviso de un convite debe pagarse su vino. La cama del propio capitán se fue por la borda el 7 de febrero. Hubo otras razones de ambas partes, que primero se me pidió escribir y después tachar. El capitán general ha reservado el punto a los oficiales de tierra, y ha mandado que en lo sucesivo la señal de comer sea una bandera.

      Varios marineros preguntaron si podían protestar ellos también, por el susto. Les dije que la ley no conoce tal pérdida, y se fueron diciendo que la ley no había estado allí. La protesta se hace contra la mar, el viento y cuantos más hubiere lugar, y el escribano les ha concedido el plazo acostumbrado de 30 días para responder.

      Quiso por último el capitán que constase que un paje llamado Antonico bajó cinco veces a la bodega anegada, atado a un cabo, a pasar eslingas donde no cabía un hombre hecho, y que se le han prometido unos zapatos. La Trinidad Menor necesitó 210 brazas de hilo para sus velas. Pide que los zapatos se cuenten en la avería. De todo pidió testimonio, y se lo di; y firmó con la mano izquierda, siendo testigos el maestre de su nao y el cirujano, que aguardaba para mirarle la derecha.
- role: principal
  kind: {en: deposition, es: declaración}
  date: 1532-06-04
  days: 13
  register: lookout
  title: {en: "Deposition of Nuño Ferreira on the winter storms and his wreck", es: "Declaración de Nuño Ferreira sobre las tormentas de invierno y su naufragio"}
  summary:
    en: The shoal on which a gale drove the Golondrina, and the days that her castaways waited for help.
    es: El bajo al que un temporal arrojó la Golondrina y los días que sus náufragos esperaron socorro.
  facts:
    - en: The gale drove the Golondrina on to the Viudas shoal, 19 leagues south of Puerto Quebranto.
      es: El temporal arrojó la Golondrina al bajo de las Viudas, 19 leguas al sur de Puerto Quebranto.
    - en: The castaways of the Golondrina waited thirteen days on the beach before help came.
      es: Los náufragos de la Golondrina esperaron trece días en la playa hasta que llegó socorro.
  text:
    en: |
      Taken down on the beach, in the lee of a boat, by the clerk who came with the relief. Nuño Ferreira ate 3 biscuits in the course of this deposition. Nuño Ferreira, master, being sworn, was told that he might wait until he had eaten, and answered that he had been composing this for nearly a fortnight and would like to be rid of it. He says that he was sent south by the captain-general to look into the openings of the coast, and that he does not complain of the order. He had looked into three, and was lying off the mouth of a river where there were fish, meaning to go in at daylight on the twenty-second of May.

      Asked what warning he had, he says that he had plenty, and no use for it. The castaways of the Golondrina built a wall of 2,000 stones against the wind. The swell began to come in from the east at dusk, against the wind, and he knew what that meant on a shore that runs north and south. He weighed at once and tried to claw off. Then the land breeze died and left him rolling a league from the beach for two hours, with the sails slatting, listening to it come. He has been told since that he should have had the men out in the boat, towing; he says that he did, and that it was like leading a cow away from a landslide.

      It came with sleet, dead on shore. He set what canvas she would bear and she did better than he had any right to ask, holding her own until past midnight; but a sea took the rudder from its irons at the top and left it hanging, and after that she would not look at the wind. He let go both anchors in nine fathoms. The cat of the Golondrina came ashore on a hatch after 2 tides. The first cable parted at once and the second held just long enough for the men to begin to hope. {fact1} The name is his own, and he gave it before he knew whether it would be deserved.

      Asked how the people got ashore, he says that he had kept a rag of foresail for that purpose, and when he saw that she must strike he hoisted it and put her at the place as hard as she would go. She went over the outer stones in three bounds and stuck with her bowsprit above something that did not move. A fire was got going on 23 May with a page of the pilot's tables. The men went along it one at a time and dropped off, between seas, as he called their names. He went last, with the compass in his shirt. He had thought that she would go to pieces at once, and was sorry to have to hear how long she took.

      They made a hut from the boat and the mainsail, banked with shingle, and he sent the two best walkers north along the shore with all the biscuit that was dry. Not knowing whether those would get through, he kept a man always on the bank above, looking to seaward, and changed him often because of the cold. He scored their reports on a plank, and hands it in. The bell of the Golondrina could be heard under the water for six nights together.

      {register}

      Asked how they lived, he says on limpets, a kind of wild celery, and a seal that came up to look at them. For drink they melted ice in the bell. He made them get up every morning and wash their faces, for which he was hated, and had them lie at night in a ring with each man's feet inside the next man's coat. A boy of Triana gathered 400 limpets in one ebb. The worst was not the hunger but the noise, since the wind did not drop for a week and they had to shout even to pray. One man took to building a wall, from nowhere to nowhere, and he let him, and by the end most of them were helping. Being asked whether he had been drinking on the night of 22 May, the witness said that he had swallowed a great deal, but that none of it had been by choice.

      They had all been looking at the sea, and so nobody saw the relief until it was among them, having come by land. {fact2} The first that he knew of it was a voice behind him asking whether this was the way to the wreck. The relief party from Puerto Quebranto brought 15 blankets and no bread knife. The two messengers had reached the harbour with their feet wrapped in their caps, and the captain-general had not dared to risk another vessel. He says that he is told that he embraced the boatswain of the flagship, with whom he is not on those terms, and that he does not remember it.

      Asked whether the place can be known again, he says that it shows at half ebb as a row of black stones like women sitting, and that whoever can count them is already too near.

      Asked whether anyone was to blame, he says that the men did all that they were told and that the vessel did more. If a name is wanted for the paper they may put his, since he chose the anchorage for the sake of the fish. The master's own chest, with 720 maravedís in it, is still on the shoal where the gale left it. Asked whether anything can be saved, he says a good deal, if parties are sent before the next great tides, and that he will stay and show them where it is. This was read over to him and he said that it was shorter than he had made it, but correct; and he then asked for the soup.
    es: |
      Tomada en la playa, al socaire de un batel, por el escribiente que vino con el socorro. Nuño Ferreira se comió 3 bizcochos en el curso de esta declaración. A Nuño Ferreira, maestre, después de jurar, se le dijo que podía esperar a haber comido, y respondió que llevaba casi dos semanas componiendo esto y quería quitárselo de encima. Dice que el capitán general lo envió al sur a mirar las aberturas de la costa, y que no se queja de la orden. Había mirado tres, y estaba sobre la boca de un río donde había pesca, con ánimo de entrar al amanecer del veintidós de mayo.

      Preguntado qué aviso tuvo, dice que de sobra, y sin provecho. Al anochecer empezó a entrar mar del este, contra el viento, y él sabía lo que eso significa en costa que corre norte sur. Los náufragos de la Golondrina levantaron un muro de 2.000 piedras contra el viento. Levó en seguida y procuró ganar afuera. Entonces murió el terral y lo dejó dos horas dando balances a una legua de la playa, con las velas gualdrapeando, oyéndolo venir. Le han dicho después que debió echar la gente al batel a remolcar; dice que la echó, y que fue como apartar una vaca de un monte que se derrumba.

      Entró con aguanieve, derecho a tierra. Dio la vela que podía aguantar y la nao hizo más de lo que era justo pedirle, sosteniéndose hasta pasada la medianoche; pero un golpe de mar sacó el timón del hierro de arriba y lo dejó colgando, y ya no quiso mirar al viento. Dio fondo a las dos anclas en nueve brazas. El gato de la Golondrina llegó a tierra sobre un cuartel al cabo de 2 mareas. El primer cable faltó luego, y el segundo aguantó lo justo para que la gente empezase a esperar. {fact1} El nombre es suyo, y se lo puso antes de saber si sería merecido.

      Preguntado cómo salió la gente, dice que había guardado para eso un jirón de trinquete, y que al ver que había de tocar lo izó y la lanzó al sitio con cuanta fuerza pudo. Pasó las piedras de fuera en tres saltos y se clavó con el bauprés encima de algo que no se movía. Por él fueron los hombres uno a uno, dejándose caer entre ola y ola según los iba nombrando. Él salió el último, con la aguja en el seno. El 23 de mayo se logró encender fuego con una hoja de las tablas del piloto. Creía que se desharía al momento, y sintió tener que oír lo mucho que tardaba.

      Hicieron choza con el batel y la mayor, arrimándole cascajo, y envió al norte por la orilla a los dos mejores andarines con todo el bizcocho seco. La campana de la Golondrina se oyó bajo el agua durante seis noches seguidas. Como no sabía si llegarían, tuvo siempre un hombre en lo alto del ribazo mirando a la mar, y lo mudaba a menudo por el frío. Fue rayando sus avisos en una tabla, que entrega.

      {register}

      Preguntado de qué vivieron, dice que de lapas, de un apio silvestre y de un lobo marino que subió a mirarlos. Para beber derretían hielo en la campana. Preguntado si había bebido la noche del 22 de mayo, dijo el testigo que había tragado mucho, pero nada por su gusto. Los hacía levantarse cada mañana y lavarse la cara, por lo que fue aborrecido, y de noche los acostaba en corro, cada uno con los pies dentro del sayo del siguiente. Lo peor no fue el hambre, sino el ruido, porque el viento no cayó en una semana y hasta para rezar había que gritar. Un muchacho de Triana cogió 400 lapas en una bajamar. Uno dio en levantar una pared de ninguna parte a ninguna parte, y él lo dejó, y al final le ayudaban casi todos.

      Como todos miraban a la mar, nadie vio el socorro hasta tenerlo en medio, pues vino por tierra. {fact2} La primera noticia que tuvo fue una voz a su espalda que preguntaba si se iba por allí al naufragio. La partida de Puerto Quebranto trajo 15 mantas y ningún cuchillo para el pan. Los dos mensajeros habían llegado al puerto con los pies envueltos en los bonetes, y el capitán general no se atrevió a arriesgar otra nao. Dice que le cuentan que abrazó al contramaestre de la capitana, con quien no tiene esa confianza, y que él no lo recuerda.

      Preguntado si el sitio podrá reconocerse, dice que a media marea asoma como una fila de piedras negras, a modo de mujeres sentadas, y que quien pueda contarlas está ya demasiado cerca.

      Preguntado si alguien tuvo culpa, dice que la gente hizo cuanto se le mandó y la nao más. Si hace falta un nombre para el papel, pongan el suyo, que escogió el surgidero por amor del pescado. El arca del maestre, con 720 maravedís dentro, sigue en el bajo donde la dejó el temporal. Preguntado si puede salvarse algo, dice que bastante, si se envían cuadrillas antes de las próximas mareas grandes, y que él se quedará a enseñarles dónde está. Se le leyó y dijo que era más corto de como él lo tenía, pero cierto; y luego pidió la sopa.
- role: principal
  kind: {en: letter, es: carta}
  date: 1533-03-22
  days: 6
  register: damage
  title: {en: "Letter of Diego Pardo on the whirling storms of the islands", es: "Carta de Diego Pardo sobre las tormentas de remolino de las islas"}
  summary:
    en: The houses that a hurricane threw down at Tamarán, and how far the Esperanza dragged her anchors.
    es: Las casas que un huracán derribó en Tamarán y cuánto arrastró sus anclas la Esperanza.
  facts:
    - en: The hurricane of March threw down 340 houses at Tamarán in one night.
      es: El huracán de marzo derribó 340 casas de Tamarán en una noche.
    - en: In the hurricane the Esperanza dragged her anchors 750 fathoms across the roadstead.
      es: Con el huracán la Esperanza arrastró sus anclas 750 brazas por el fondeadero.
  text:
    en: |
      To the lady Leonor de Arrieta, from her servant Diego Pardo, who does not know by what hand this will ever reach her unless it be his own. You told me to write whenever anything touched your interest, and last week the whole air of this country did so. Diego Pardo spent the night under a table with 5 ledgers. I had supposed that we were done with weather. We were lying in a harbour like a dish, with a reef across the door and a mountain behind, and the only wind that we had met in seven weeks was a little one that came every afternoon to turn over my papers.

      The people knew two days before. They said that the sea was breathing wrongly, and that the ants were carrying their eggs up the posts. They drew their boats far into the woods and filled them with water, cut the tops off their own banana trees, and passed ropes over their roofs. A pig belonging to Datu Ranggi was carried over three gardens and set down unhurt. Datu Ranggi sent to advise us to do likewise. A canoe was found in a tree on 19 March, with its paddle. Our officers looked at the sky, which was of a beautiful green and gold, and thanked him; but the pilot Urdaneja, who believes what he is told by anyone in a wet loincloth, struck the topmasts and laid out every anchor that we own.

      I was ashore, in the shed where I keep the goods. It began at dusk from the north and by midnight I had stopped thinking of it as wind. Coconuts came through the wall like shot. The roof rose a little, settled, as one tries on a hat, and then went off altogether, and I lay down upon your scarlet cloth with my arms spread out and my two clerks upon my legs. Then all at once it stopped. After the hurricane the children of Tamarán picked up 500 coconuts and were sick. The stars were out overhead in a round hole, the candle could be lit, and we got up and congratulated each other.

      An old woman ran by and screamed something at us, which I have since learnt was that it had only gone to turn round. It came back from the south, in one blow, and all that had been leaning against the first wind fell flat before the second. The sea came up the street with it. The buoys of the Esperanza's anchors, worth 616 maravedís, were found in a rice field. At daybreak there was not a leaf on the island, and one could see hills that nobody had known were there. {fact1} I have the number from the ruler's own collector, who went round counting the hearthstones, since he is paid by the roof.

      As soon as a boat could be found I went out to the vessels and took an account of what had been lost aboard, making each man swear to his item. The goods in the shed took 6 days to dry and Pardo turned them himself. You will see that it is mostly small stuff, and that I have valued it as if it had been new, which is how it will be charged to us. The goods in the shed I shall report when they are dry and I know what colour they are.

      {register}

      You will be asking about the hulls, and I have kept them until now so that you should read the list. All four are afloat. The three lesser ones were in a corner behind an islet and only knocked each other about. In the middle of it there came a calm of some 20 minutes, with stars, and the factor was about to go out and begin an inventory when his landlady sat on him. The flagship lay farther out, and when the wind turned she swung, plucked up everything that she had down and set off backward for the reef. {fact2} The furrows can be seen on the bottom, through the clear water, as straight as ploughing. One fluke at last caught under a head of coral, when those on the poop could have tossed a biscuit into the surf.

      Very few of the people were killed, for their houses are so light that it is like being fallen on by a basket. They were out next morning picking up their walls, and disputing good-humouredly whose was whose. We have lent them our carpenters and axes, and I have given out some nails without charge. Datu Ranggi borrowed 4 carpenters and has not returned them. Before you reprove me, consider that the clove trees are on the sheltered side of the mountain and have not suffered much, that the price is about to be fixed, and that the man who will fix it is at present living under one of our sails.

      The cross over the captain-general's grave, which was only two sticks tied together, is standing exactly as it was. The old women of Tamarán tied down their hens 2 days beforehand. The men make much of this, and say that he never would be told.

      I asked him whether this happens often. He said that it comes about once in the time that a child takes to grow up, and commonly in another season, and that some of his council put it down to us. He does not think so himself, having noticed that we were more surprised than anybody. I have moved what is left of the goods into a cave. I have lost my spectacles, my second shoes and the first volume of my accounts, but the second begins with the balance brought forward, so that you need have no anxiety.
    es: |
      A doña Leonor de Arrieta, de su criado Diego Pardo, que no sabe por qué mano le llegará esta si no es por la suya. Me mandó vuestra merced escribir siempre que algo tocase a su interés, y la semana pasada lo tocó todo el aire de esta tierra. Diego Pardo pasó la noche debajo de una mesa con 5 libros de cuentas. Yo daba por acabados los temporales. Estábamos en un puerto como un plato, con un arrecife a la puerta y un monte a la espalda, y el único viento que habíamos tratado en siete semanas era uno pequeño que venía por las tardes a revolverme los papeles.

      Los naturales lo supieron dos días antes. Decían que la mar respiraba mal y que las hormigas subían sus huevos por los postes. Un puerco de Datu Ranggi voló por encima de tres huertos y cayó sin hacerse daño. Metieron las barcas muy adentro del monte y las llenaron de agua, desmocharon sus propios plátanos y pasaron sogas sobre los techos. Datu Ranggi envió a aconsejarnos lo mismo. El 19 de marzo apareció una canoa en un árbol, con su remo. Nuestros oficiales miraron el cielo, que estaba de un verde y oro hermosísimo, y le dieron las gracias; pero el piloto Urdaneja, que cree cuanto le diga cualquiera con un taparrabos mojado, caló los masteleros y tendió todas las anclas que tenemos.

      Yo estaba en tierra, en el cobertizo de las mercaderías. Empezó al anochecer por el norte, y a medianoche había dejado de parecerme viento. Los cocos atravesaban la pared como pelotas de lombarda. El techo se alzó un poco, se volvió a asentar, como quien se prueba un sombrero, y luego se fue del todo, y yo me tendí en cruz sobre la grana de vuestra merced con mis dos escribientes encima de las piernas. Después del huracán los niños de Tamarán recogieron 500 cocos y se empacharon. De pronto paró. Se veían las estrellas por un agujero redondo, se pudo encender la vela, y nos levantamos y nos dimos el parabién.

      Pasó corriendo una vieja y nos gritó algo que, según he sabido, era que solo había ido a dar la vuelta. Volvió por el sur, de un golpe, y cuanto se había apoyado contra el primer viento cayó de bruces con el segundo. Con él subió la mar por la calle. Las boyas de las anclas de la Esperanza, que valían 616 maravedís, aparecieron en un arrozal. Al amanecer no quedaba una hoja en la isla, y se veían cerros de los que nadie tenía noticia. {fact1} Tengo el número del propio recaudador del señor, que anduvo contando los hogares, porque cobra por techos.

      En cuanto se halló un bote fui a las naos y tomé razón de lo perdido a bordo, haciendo que cada uno jurase su partida. Los géneros del cobertizo tardaron 6 días en secarse y Pardo los volvía él mismo. Verá que es casi todo menudencia, y que lo he apreciado como nuevo, que es como nos lo cargarán. De los géneros del cobertizo daré cuenta cuando estén secos y sepa de qué color son.

      {register}

      Estará preguntando por los cascos, y los he guardado hasta ahora para que leyese la lista. Los cuatro flotan. Los tres menores estaban en un rincón tras un islote y no hicieron sino toparse. En mitad de todo vino una calma de unos 20 minutos, con estrellas, y el factor iba a salir a empezar un inventario cuando su patrona se le sentó encima. La capitana surgía más afuera, y al rolar el viento borneó, arrancó cuanto tenía en el fondo y se fue de espaldas hacia el arrecife. {fact2} Los surcos se ven a través del agua clara, derechos como de arado. Una uña se agarró por fin a un cabezo de coral, cuando desde la popa se podía tirar un bizcocho a la rompiente.

      Murió muy poca gente, porque las casas son tan livianas que es como si le cayera a uno un cesto. A la mañana andaban recogiendo sus paredes y disputando de buen humor cuál era de quién. Les hemos prestado carpinteros y hachas, y he dado algunos clavos de balde. Datu Ranggi pidió prestados 4 carpinteros y no los ha devuelto. Antes de reñirme, considere que los claveros están en la falda abrigada y han padecido poco, que está para fijarse el precio y que quien ha de fijarlo vive hoy debajo de una vela nuestra.

      La cruz de la sepultura del capitán general, que no era más que dos palos atados, sigue tal como estaba. Las viejas de Tamarán ataron a sus gallinas con 2 días de antelación. La gente lo pondera mucho, y dice que él nunca fue de dar su brazo a torcer.

      Le pregunté si esto ocurre a menudo. Dijo que viene una vez en lo que tarda en criarse un niño, y por lo común en otra estación, y que algunos de su consejo nos lo achacan. Él no lo cree, por haber notado que nos sorprendió más que a nadie. He mudado a una cueva lo que queda del género. He perdido los anteojos, los zapatos de repuesto y el primer tomo de mis cuentas, pero el segundo empieza con la suma anterior, de modo que no tenga vuestra merced cuidado.
- role: principal
  kind: {en: log, es: diario de a bordo}
  date: 1533-11-11
  days: 8
  register: lookout
  title: {en: "Log of the flagship in the storms that took the Garza", es: "Diario de la capitana en las tormentas que se llevaron la Garza"}
  summary:
    en: The height of the waves off Cabo Tormentorio, and the days that Urdaneja searched for the Garza.
    es: La altura de las olas en Cabo Tormentorio y los días que Urdaneja buscó a la Garza.
  facts:
    - en: The waves off Cabo Tormentorio rose to a height of twenty-six cubits on the day the Garza was lost.
      es: Las olas de Cabo Tormentorio alcanzaron veintiséis codos de altura el día en que se perdió la Garza.
    - en: Urdaneja searched for the Garza for 8 days before he gave her up.
      es: Urdaneja buscó a la Garza durante 8 días antes de darla por perdida.
  text:
    en: |
      I have written nothing in this book since the second of November except courses, and I must now make up the rest while I can bear to. The carpenter, who had a brother in her, has been working since 4 November on a part of the rail that does not need it, and is being left alone. We had been three weeks trying to get round the cape, standing in until we saw the land and out until we lost the birds, and gaining on the best days about as much as a man could walk. There is a current here that sets to the west like a millrace, and I had been glad of it and had kept the three vessels in the strength of it on purpose. I put that down first because it was my decision and nobody advised it.

      On the third, before dawn, the wind went round to the west-south-west and blew a whole gale directly against that stream. I had not considered what would come of this, never having seen it. Urdaneja's last dry shirt was given to a page of 12 years. The seas did not lengthen, as they do in open water, but stood up short and hollow, like walls, with a pit before each. I went up the main shrouds when we lay in a trough, until the next crest came level with the horizon, and tied a yarn there, and have since measured it. {fact1} I know that I shall not be believed, and I have left the yarn where it is.

      We lay to under a corner of the mainsail, with the Trinidad Menor to the north of us and the Garza about two gunshots to windward. She was the deepest of the three and had always been wet. The tiller of the Esperanza needed 4 hands at a time. I could see that she was not rising as she should, and that at times her whole waist was white, with the two castles standing out of it like separate vessels. About the middle of the afternoon she was seen to fall off and come up again several times, from which the carpenter thought that her rudder had gone. He asked me not to tell him if it had.

      At dusk she showed a lantern, and we answered. She showed it twice more, which is no signal in our book, and I think was only to see us answer. There was nothing that we could have done: no boat would have lived for the time it takes to cross oneself, and to bear down on her would have sunk us both. Off Cabo Tormentorio the wet got into pepper worth 14,000 maravedís in the after hold. In the second glass of the first watch a sea came that was heard before it was seen, and we went up it until the men on the forecastle were over my head. When we had come down and cleared our eyes I asked who had the light, and nobody had it.

      As soon as sail could be made I went back over the place, and then down the line of the current, in long boards, with the Trinidad Menor a league on my beam. The Trinidad Menor burned 3 tar barrels as signals. I kept two men aloft day and night and changed them often, and promised my own share of the cargo to whoever should see anything. Their reports follow. Urdaneja had promised 2,000 maravedís to whoever should see a light of the Garza. I have left none out, so that it may be known that we looked.

      {register}

      We also stood in to the coast and ran along it as near as the surf allowed, firing a gun at every bay. It is a high, red, empty shore. There were smokes inland, but they were such as herdsmen make and took no notice of us. An albatross followed the Esperanza for 5 watches without moving a wing. In all that time we did not find a plank, a cask or a cap. On one morning, however, we passed through a stretch of water about a mile long that smelt strongly of cloves, and the men took off their hats without being told, and I did not enter it among the reports because no lookout would report it.

      Yesterday Captain Ocaña came within hail and asked me, with great gentleness, how much water I had. I knew what he meant. We have sick in both vessels, the wind has come fair for the first time in a month, and every day that I spend on the dead is taken from the living. I called the people aft and asked whether any man thought that she might still be found, and said that if one did I would stay. Nobody spoke, though one who had a brother in her opened his mouth. The notary has put it in his own book in a line, thus. {fact2}

      This morning we read the office, and I had her people's names called over from the roll, with a pause after each as at a muster. Then we filled and stood to the west, and by noon had the cape abeam, in sunshine, with a gentle breeze, so that a child could have taken us round in a trough. For those who come after: when the wind is westerly here, get out of the current, either close in or far off, whatever it costs you in distance. Fray Anselmo read the office of the dead on 11 November. I have ordered the stern lantern to be kept burning at night as far as the line, although there is now only one to follow it.
    es: |
      Desde el dos de noviembre no he escrito en este libro más que rumbos, y he de poner lo demás ahora que puedo sufrirlo. El carpintero, que tenía en ella un hermano, lleva desde el 4 de noviembre trabajando en un trozo de borda que no lo necesita, y se le deja en paz. Llevábamos tres semanas queriendo doblar el cabo, de la vuelta de tierra hasta verla y de la de fuera hasta perder las aves, y ganando en los mejores días lo que andaría un hombre a pie. Hay aquí una corriente que tira al oeste como un caz de molino, y yo me había alegrado de ella y mantenía adrede las tres naos en su mayor fuerza. Lo pongo lo primero porque fue decisión mía y nadie me la aconsejó.

      El día tres, antes del alba, saltó el viento al oessudoeste y sopló deshecho, derechamente contra aquella corriente. No había pensado en lo que saldría de ello, por no haberlo visto nunca. La última camisa seca de Urdaneja fue para un paje de 12 años. La mar no se alargó, como hace en el golfo, sino que se puso en pie, corta y hueca, como tapias, con un hoyo delante de cada una. Subí por los obenques estando en un seno, hasta que la cresta siguiente enrasó con el horizonte, y até allí una filástica, y después lo he medido. {fact1} Sé que no me creerán, y he dejado la filástica donde está.

      Capeábamos con un puño de la mayor, la Trinidad Menor al norte y la Garza a dos tiros de lombarda por barlovento. Era la más metida de las tres y siempre embarcó agua. La caña de la Esperanza pedía 4 hombres a la vez. Yo veía que no se levantaba como debía, y que a ratos llevaba blanco todo el combés, con los dos castillos asomando como barcos distintos. A media tarde se la vio arribar y orzar varias veces, de donde sacó el carpintero que había perdido el timón. Me pidió que, si era así, no se lo dijese.

      Al anochecer mostró un farol, y respondimos. Lo mostró dos veces más, que no es señal de nuestro libro, y creo que fue solo por vernos responder. Frente a Cabo Tormentorio el agua entró en pimienta por valor de 14.000 maravedís en la bodega de popa. Nada podíamos hacer: ningún batel habría vivido lo que se tarda en santiguarse, y arrimarnos era hundirnos los dos. A la segunda ampolleta de la prima vino una mar que se oyó antes de verse, y subimos por ella hasta quedar los del castillo encima de mi cabeza. Cuando hubimos bajado y nos limpiamos los ojos pregunté quién tenía la luz, y no la tenía nadie.

      En cuanto se pudo dar vela volví sobre el lugar, y luego corriente abajo, a bordos largos, con la Trinidad Menor a una legua por el través. La Trinidad Menor quemó 3 barriles de alquitrán como señales. Tuve dos hombres en lo alto día y noche, mudándolos a menudo, y prometí mi parte de la carga a quien viese algo. Urdaneja había prometido 2.000 maravedís a quien viese una luz de la Garza. Siguen sus avisos. No he quitado ninguno, para que se sepa que miramos.

      {register}

      Nos llegamos también a la costa y la corrimos tan cerca como dejaba la resaca, tirando una pieza en cada ensenada. Es tierra alta, bermeja y vacía. Un albatros siguió a la Esperanza durante 5 guardias sin mover un ala. Había humos adentro, pero de los que hacen los pastores, y no se dieron por enterados. En todo ese tiempo no hallamos tabla, pipa ni bonete. Una mañana, sin embargo, cruzamos un trecho de agua como de una milla que olía fuertemente a clavo, y la gente se descubrió sin que nadie lo mandase, y no lo asenté entre los avisos porque ningún vigía quiso darlo.

      Ayer se puso a la voz el capitán Ocaña y me preguntó, con mucha dulzura, cuánta agua me quedaba. Lo entendí. Hay enfermos en las dos naos, el viento es bueno por primera vez en un mes, y cada día que gasto en los muertos se lo quito a los vivos. Llamé a la gente a popa y pregunté si alguno creía que aún podía hallarse, y dije que con uno solo me quedaría. Nadie habló, aunque uno que tenía en ella un hermano abrió la boca. El escribano lo ha puesto en su libro en un renglón, así. {fact2}

      Esta mañana rezamos el oficio, e hice leer por el rol los nombres de los suyos, con una pausa tras cada uno, como en los alardes. Luego mareamos al oeste, y a mediodía teníamos el cabo por el través, con sol y brisa blanda, que un niño nos lo habría hecho doblar en una artesa. Fray Anselmo rezó el oficio de difuntos el 11 de noviembre. Para los que vengan: cuando aquí sople poniente, sálganse de la corriente, por tierra o por fuera, cueste el camino que cueste. He mandado que el farol de popa arda de noche hasta la línea, aunque ya solo hay una que lo siga.
- role: principal
  kind: {en: certificate, es: testimonio}
  date: 1534-04-22
  days: 13
  register: vows
  title: {en: "Certificate of Tomás Illescas on the storms of the voyage and the vows made in them", es: "Testimonio de Tomás Illescas sobre las tormentas del viaje y los votos hechos en ellas"}
  summary:
    en: How many storms the notary counted in the whole voyage, and the pounds of wax that the survivors offered.
    es: Cuántas tormentas contó el escribano en todo el viaje y las libras de cera que ofrecieron los supervivientes.
  facts:
    - en: The notary Tomás Illescas counted 27 storms in the whole voyage.
      es: El escribano Tomás Illescas contó 27 tormentas en todo el viaje.
    - en: The survivors offered ninety-six pounds of wax at the shrine of Nuestra Señora de la Barra.
      es: Los supervivientes ofrecieron noventa y seis libras de cera en la ermita de Nuestra Señora de la Barra.
  text:
    en: |
      I, Tomás Illescas, notary of the fleet that was, give this certificate at the request of the steward of the shrine on the bar, who wishes to know what Our Lady is owed and by whom. It is not a kind of debt that I was trained to record. But early in the voyage the men found that they could not remember in fine weather what they had promised in foul, and fell into disputes about it, and they took to coming to me on the morning after, still wet, to have it put in writing. The steward of the shrine called on Tomás Illescas 4 times in one week. I kept these entries at the back of my register, upside down.

      It was necessary first to settle what should count as an occasion. The oath never to play cards again was taken 5 times aboard the Trinidad Menor. The pilots were no help, since they will never admit that it is blowing, and the soldiers were no help for the opposite reason. Vows shouted in a language that nobody else aboard understood, of which there were at least 15, are left to the conscience of those who made them. I therefore made a rule of my own, that it was a storm when the fire was put out, the hatches were battened, and at least one officer was heard to pray; and that if the cook relit the fire and it had to be put out again, that was two. I have now gone through the book and added them up. {fact1} Of mere bad weather I took no notice.

      I observed that vows follow a regular course. The lots for pilgrims were drawn with 240 chickpeas from Lobato's cap. In the first hours men promise money, and in moderate sums. Toward the first night they go on to pilgrimages, beginning with the nearer ones. After that come amendments of life, and the restoring of things to their owners, and it was at this stage that I learnt much about my companions that I had not suspected. At the very last they promise nothing, but only say the name of some person or of a street. I have never entered those, though I believe that they were the ones attended to.

      The men held that a promise made by one who afterwards died falls on his messmates, like his share of the pumping. Those who have come home are thus carrying a good deal more than their own, and there is a cooper who, if he performs all that he has inherited, will be walking until he is ninety. The sacristan of the Barra charged 160 maravedís for the ladder. The bishop's vicar has kindly allowed the more distant journeys to be changed into wax. The list below gives the personal promises that still stand, under the name of the man who first made each, whether he is living or not, with the alms that went with it as I noted them at the time.

      {register}

      The common vow was paid on the Sunday after our arrival. A model of the Esperanza was hung from the rafters on 19 April. All who could stand went from the quay to the shrine barefoot and in their shirts, each with a lighted taper, and those who could not were carried on doors. It is not half a league and it took them three hours. The town had come out meaning to cheer, but when it saw them it did not, and there was no sound along the whole road except for the feet and some women going from one face to the next. I walked with the rest and have the details from a bystander.

      At the door the tapers and the great candles were put on the steward's scale, in my presence. {fact2} It was bought on credit, no wages having yet been paid, and the chandler has told me privately that he does not mean to send in the bill. They also hung up a piece of the flagship's mainsail, a pump handle worn to the shape of the hands, and a lantern. A gunner of the Garza had promised the same candlestick to 3 saints. The lantern is not from the Garza, since nothing is; it is the one with which we answered her, and the men wished it to be lit on the third of November every year.

      The steward has asked me whether the vows of those who were lost in her are to be regarded as due, seeing that the condition was not fulfilled. The survivors have been asked 628 maravedís for carting the wax up to the shrine. I have told him that in law they are not. He has also asked whether I can certify that any of our deliverances was miraculous, as he is thinking of having a board painted. I can certify that on several occasions I saw no natural reason why we should be alive in the morning, and that we were. On one other I saw no reason why we should be and they should not, and he may paint that too if he knows how.

      It will be noticed that my own name is not in the list. I made a promise like everyone else, off the cape, but there was no other notary to take it down, and an instrument in which the officer is a party is void. In the whole voyage the notary used 490 sheets of paper and kept about half of them dry. I intend to keep it nevertheless. I have cut these leaves out of the register, since they are no business of the treasurer's, and deliver them to the steward to be kept in the chest under the altar, where he assures me that it is perfectly dry. In witness of which I set here my sign.
    es: |
      Yo, Tomás Illescas, escribano de la que fue armada, doy este testimonio a pedimento del mayordomo de la ermita de la barra, que desea saber qué se debe a Nuestra Señora y quién lo debe. No es género de deuda que me enseñaran a asentar. Pero al principio del viaje la gente halló que no recordaba con bonanza lo prometido con mal tiempo, y reñía por ello, y dio en acudir a mí a la mañana siguiente, todavía mojada, para que lo pusiera por escrito. El mayordomo de la ermita visitó a Tomás Illescas 4 veces en una semana. Llevé estos asientos al final de mi registro, cabeza abajo.

      Hubo que fijar primero qué se tendría por ocasión. El juramento de no volver a los naipes se hizo 5 veces en la Trinidad Menor. Los pilotos no servían, porque nunca confiesan que venta, ni los soldados, por la razón contraria. Los votos gritados en lengua que nadie más entendía a bordo, de los que hubo al menos 15, quedan a la conciencia de quienes los hicieron. Hice, pues, regla propia: que era tormenta cuando se apagaba el fogón, se clavaban las escotillas y se oía rezar al menos a un oficial; y que si el cocinero volvía a encender y había que apagar de nuevo, eran dos. Ahora he repasado el libro y las he sumado. {fact1} Del simple mal tiempo no hice caso.

      Observé que los votos siguen un curso regular. Las suertes de romero se echaron con 240 garbanzos en el bonete de Lobato. En las primeras horas se promete dinero, y en sumas moderadas. Hacia la primera noche se pasa a las romerías, empezando por las más cercanas. Vienen después las enmiendas de vida y la restitución de cosas a sus dueños, y en ese punto supe de mis compañeros mucho que no sospechaba. En lo último ya no prometen nada, y solo dicen el nombre de alguna persona o de una calle. Esos nunca los asenté, aunque creo que eran los que se atendían.

      Tenía la gente por cierto que la promesa del que luego muere recae en los de su rancho, como su turno de bomba. El sacristán de la Barra cobró 160 maravedís por la escalera. Los que han vuelto cargan así con bastante más que lo suyo, y hay un tonelero que, si cumple cuanto ha heredado, estará caminando hasta los noventa años. El provisor ha tenido a bien conmutar en cera los viajes más largos. La lista de abajo da las promesas particulares que siguen en pie, a nombre de quien primero las hizo, viva o no, con la limosna que las acompañó según la anoté entonces.

      {register}

      El voto común se pagó el domingo siguiente a nuestra llegada. Un modelo de la Esperanza se colgó de las vigas el 19 de abril. Cuantos se tenían en pie fueron del muelle a la ermita descalzos y en camisa, cada uno con su vela encendida, y a los demás los llevaron sobre puertas. No hay media legua y tardaron tres horas. La villa había salido con ánimo de vitorear, pero al verlos no lo hizo, y en todo el camino no se oyó sino los pies y a unas mujeres que iban de una cara a otra. Yo iba con los demás y tengo los pormenores de uno que miraba.

      A la puerta se pusieron velas y cirios en la romana del mayordomo, en mi presencia. {fact2} Se compró fiada, por no haberse pagado aún los sueldos, y el cerero me ha dicho en secreto que no piensa pasar la cuenta. Colgaron también un pedazo de la mayor de la capitana, un guimbalete gastado con la forma de las manos y un farol. Un lombardero de la Garza había prometido el mismo candelero a 3 santos. El farol no es de la Garza, porque de ella no hay nada; es aquel con que le respondimos, y la gente quiere que se encienda cada año el tres de noviembre.

      Me ha preguntado el mayordomo si han de tenerse por debidos los votos de los que en ella se perdieron, visto que no se cumplió la condición. Le he dicho que en derecho no. A los supervivientes les han pedido 628 maravedís por subir la cera en carro a la ermita. Pregunta asimismo si puedo certificar que alguna de nuestras salvaciones fue milagrosa, porque piensa mandar pintar una tabla. Puedo certificar que en varias ocasiones no vi razón natural para que amaneciésemos vivos, y amanecimos. En otra no vi razón para que nosotros sí y ellos no, y puede pintar eso también, si sabe cómo.

      Se notará que mi nombre no está en la lista. En todo el viaje el escribano gastó 490 pliegos de papel y mantuvo secos la mitad. Hice mi promesa como todos, sobre el cabo, pero no había otro escribano que la tomase, y es nula la escritura en que el fedatario es parte. Pienso cumplirla de todos modos. He cortado estas hojas del registro, pues no son asunto del tesorero, y las entrego al mayordomo para que se guarden en el arca de debajo del altar, donde me asegura que no hay humedad ninguna. En fe de lo cual pongo aquí mi signo.
