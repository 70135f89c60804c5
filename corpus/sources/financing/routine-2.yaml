- role: routine
  kind: {en: minutes, es: acta}
  date: 1530-11-22
  days: 50
  register: subscribers
  title: {en: "Minutes of the guilds' meeting on their members' stakes", es: "Acta del cabildo de los gremios sobre las puestas de sus hermanos"}
  summary:
    en: The united guilds debate whether to risk their burial fund, and note what members have ventured alone.
    es: Los gremios reunidos discuten si arriesgar su fondo de entierros y anotan lo aventurado por cada hermano.
  text:
    en: |
      In the upper room of the hospital of Saint Joseph, on the feast of Saint Cecilia, the brotherhood of the united guilds being called together by the handbell, and there being present the warden, both stewards and as many brothers as the floor was thought able to bear, I, the secretary, read the minutes of the last meeting, which were objected to. The warden then said that there was one piece of business, and that he would ask those who had brought their tools to leave them on the landing. The question was whether the burial box should be put into the spice fleet.

      The elder steward spoke in favour. He said that the box had lain under his bed for fourteen years and had not grown. If it were sent to the islands and came back multiplied, every brother might be buried with twelve torches and a sung mass, like a canon, and there would be enough over for a dinner. He had been down to the yard and had kicked one of the vessels, and it was very solid. He added that the brotherhood of the other bank of the river was understood to be considering it, and he for one would not care to be buried worse than they.

      A brother asked how many of the tradesmen of the town had already gone in with their own money, since those who had could not be called impartial. The warden agreed that this was fair, and I was sent across to the porch with a lantern to take the names from the beginning of October, whether they were of our brotherhood or not. The meeting sang while I was gone. On my return I read out the following, with interruptions, chiefly from persons to whom those named owe money.

      {register}

      The younger steward then spoke against. He said that he had nothing to say against the vessels, but that the voyage was to last three years, and he would like to be told what was proposed for brothers who died in the meantime. Were they to be kept? He looked round the room and could see several who in his opinion would not go the distance. Being called on to name them, he did so, and there was disorder, in the course of which the oldest brother present, who is eighty-four, offered to fight him and had to be helped up for the purpose.

      When quiet was restored, the widow who keeps her late husband's place among the dyers asked leave to speak, which is not provided for in the rule but has never been successfully prevented. She said that she had been to that box once, on a wet morning, with nothing in the house, and it had been opened and no questions asked. She said that it was not money, it was the only thing that some of them were sure of. Any man who wanted to gamble had pockets of his own. She then sat down, and nobody seemed to wish to go next.

      The vote was taken with beans, white for the fleet and black for the bed. There were found nineteen white, forty-four black and one chickpea. It was accordingly resolved that the box stay where it is. It was further resolved, so that the brotherhood should not appear to be against navigation, that we carry our banner to the mole on the day of sailing, in front of the brotherhood of the other bank; and that any brother who goes with the fleet and dies at sea shall have his mass and torches just as if we had the body.

      Under other business, the shoemakers complained that the yard has drawn off their apprentices by paying them a man's wage to carry shavings, and the bakers that it has bought up all the firewood. The coopers said that they had no complaint, and were asked to withdraw the remark. A letter was read from the treasurer inviting the brotherhood to give the fleet a bell, as a free offering, and stating the weight. It was agreed to reply that we are a body of poor men, and that the letter had not arrived.

      The elder steward asked for it to be recorded that he had been right, so that it could be referred to later. The younger steward asked for the same. Both are recorded. Fines were levied on three brothers for swearing and on one for the chickpea, and were spent on wine according to custom. The warden reminded the meeting that the stair is unsafe and that they should go down one at a time, and they went down all together. Of which I give faith, and note that the brotherhood owes me for a lantern glass.
    es: |
      En la sala alta del hospital de San José, día de Santa Cecilia, llamada a campana tañida la hermandad de los gremios reunidos, y presentes el prioste, los dos mayordomos y cuantos hermanos se creyó que aguantaría el piso, yo, el secretario, leí el acta del cabildo anterior, a la que se pusieron reparos. Dijo luego el prioste que había un solo asunto, y que rogaba a quienes hubiesen traído herramienta que la dejasen en el rellano. La cuestión era si la caja de los entierros debía meterse en la armada de las especias.

      Habló a favor el mayordomo viejo. Dijo que la caja llevaba catorce años debajo de su cama y no había crecido. Si se mandaba a las islas y volvía multiplicada, cada hermano podría enterrarse con doce hachas y misa cantada, como un canónigo, y aún sobraría para una comida. Había bajado al astillero y dado una patada a una de las naos, y era muy recia. Añadió que se decía que la hermandad de la otra banda del río lo estaba pensando, y que él, por su parte, no querría que lo enterrasen peor que a ellos.

      Preguntó un hermano cuántos oficiales de la villa habían entrado ya con dinero propio, pues a esos no se les podía llamar imparciales. El prioste lo halló justo, y me mandaron al pórtico con un farol a tomar los nombres desde primeros de octubre, fuesen o no de nuestra hermandad. El cabildo cantó durante mi ausencia. A la vuelta leí lo que sigue, con interrupciones, principalmente de personas a quienes los nombrados deben dinero.

      {register}

      Habló después en contra el mayordomo mozo. Dijo que nada tenía contra las naos, pero que el viaje había de durar tres años, y quería saber qué se proponía para los hermanos que muriesen entretanto. ¿Se los iba a guardar? Miraba la sala y veía a varios que, a su parecer, no llegarían. Requerido a nombrarlos, los nombró, y hubo desorden, en el curso del cual el más anciano de los presentes, que tiene ochenta y cuatro años, lo desafió a pelear y hubo que levantarlo para el efecto.

      Vuelta la calma, pidió la palabra la viuda que ocupa el puesto de su difunto entre los tintoreros, cosa que la regla no prevé pero que nunca se ha logrado impedir. Dijo que ella había acudido una vez a esa caja, una mañana de lluvia, sin nada en casa, y se la abrieron sin preguntas. Dijo que aquello no era dinero, sino lo único que algunos tenían seguro. El que quisiera jugar, bolsillos propios tenía. Luego se sentó, y nadie pareció tener ganas de hablar detrás.

      Se votó con habas, blancas por la armada y negras por la cama. Salieron diecinueve blancas, cuarenta y cuatro negras y un garbanzo. Se acordó, por tanto, que la caja siga donde está. Se acordó además, para que la hermandad no parezca enemiga de la navegación, llevar nuestro pendón al espigón el día de la partida, delante de la hermandad de la otra banda; y que todo hermano que vaya en la armada y muera en el mar tenga su misa y sus hachas lo mismo que si tuviésemos el cuerpo.

      En ruegos y preguntas, se quejaron los zapateros de que el astillero les ha sonsacado a los aprendices pagándoles jornal de hombre por acarrear virutas, y los panaderos de que ha acaparado toda la leña. Los toneleros dijeron que ellos no tenían queja, y se les pidió que retirasen esas palabras. Se leyó una carta del tesorero que invita a la hermandad a regalar una campana a la armada, como ofrenda voluntaria, e indica el peso. Se acordó responder que somos una corporación de pobres y que la carta no ha llegado.

      El mayordomo viejo pidió que constase que él tenía razón, para poder remitirse a ello más adelante. El mozo pidió lo mismo. Constan ambas cosas. Se multó a tres hermanos por jurar y a uno por el garbanzo, y las multas se gastaron en vino según costumbre. El prioste recordó al cabildo que la escalera no es segura y que bajasen de uno en uno, y bajaron todos juntos. De lo cual doy fe, y anoto que la hermandad me debe un vidrio de farol.
- role: routine
  kind: {en: account, es: cuenta}
  date: 1533-06-24
  days: 170
  register: charges
  title: {en: "Half-yearly account of a counting house without news", es: "Cuenta semestral de una contaduría sin noticias"}
  summary:
    en: An old cashier records the office expenses of a year of waiting and the nervousness of depositors.
    es: Un cajero viejo asienta los gastos de oficina de un año de espera y la inquietud de los depositantes.
  text:
    en: |
      Account rendered at midsummer by the cashier of the house of Arrieta, in the thirty-eighth year of his service. Under the head of the spice fleet there is once again nothing to enter on the side of receipts. The last word that we had was the packet sent back from Isla Bermeja, which said that all were well and that the water was good. I have ruled the page nevertheless, as I do every half year, and written the heading, and it is the handsomest page in the book, never having been touched by a figure.

      It might be supposed that a business in which nothing happens would cost nothing to run. On the contrary, it is the silence that is expensive. The money which my mistress borrowed in order to lend falls due at every fair, and must be borrowed again from someone else, and each time the someone else is a little further off and a little less polite. We send more letters now than when we had something to say. We also have to look prosperous, which we never needed to do when we were, and I have been made to get a new gown.

      I have separated from the ordinary expenses of the house those that would not have arisen but for this one affair, and give them below from the turn of the year. My mistress goes through them with me on Saturdays. She used to challenge about one item in five, for the exercise, and I used to put in something for her to find. Of late she has been passing them all, and looking out of the window while I read, and I do not like it.

      {register}

      In February a coasting skipper said in a wine shop that he had seen wreckage with a painted heron on it. By the next morning there were sixty people at our door wanting their deposits. My mistress had the counter carried out into the street, and the silver heaped on it, and told me to pay everyone in full and as slowly as I liked. I have a way of losing count near the end. She sat beside me eating almonds. By three o'clock those who had been paid first were asking if they might put it back, and she said that she would have to think about it.

      I may write here, since nobody reads these preambles, that the heap was silver to a depth of about two fingers and that underneath it was lentils. If they had gone on until five we should have been finished. The skipper, when he was found and sobered, said that it might have been a duck. That night she asked me whether I had been frightened, and I said no, madam, and she said that neither had she, and we both remained sitting for some time because we did not trust our legs on the stairs.

      The small shareholders have begun to sell. There is a man who sits by the fountain and gives them a third of what they paid, and tells them that they are lucky. My mistress has had me buy through a cousin, at the full price, from any who are known to be in real want, with a private note that they may have it back for the same if the fleet comes in. I have pointed out that this is a transaction in which it is impossible for us to gain. She said that she had been keeping books since before I had my second teeth, which is not true.

      The foreign gentleman calls on the first Monday of every month, at the same hour, to ask whether we have heard anything. We say that we have not, and ask whether he has. He is then given a glass of wine, and he and my mistress sit on either side of the brazier without a word until it is finished. They used to dislike each other heartily, and I believe that they still do; but in March, when he had a fever and missed his day, she sent me round twice with broth, and told me to say that it was to protect her interest.

      We can meet the October fair, and with the sale of the olive yard we can meet the one in May. Beyond that I have not carried the calculation. The boy whom we pay to sit on the roof and watch the bar has grown out of two pairs of breeches in our service, and has taught himself to read up there, from old bills of lading. He asked me last week how he would know our vessels from any others. I told him that they would be the ones that looked as though they could not possibly have come so far.
    es: |
      Cuenta que rinde por San Juan el cajero de la casa de Arrieta, en el año treinta y ocho de su servicio. En el capítulo de la armada de las especias no hay, una vez más, nada que asentar en el haber. La última noticia que tuvimos fue el pliego enviado desde Isla Bermeja, que decía que todos estaban buenos y que el agua era buena. He rayado la plana, no obstante, como cada medio año, y he puesto el encabezamiento, y es la más hermosa del libro, porque nunca la ha tocado un número.

      Podría creerse que un negocio en que nada sucede no cuesta nada. Al contrario, lo caro es el silencio. El dinero que mi señora tomó prestado para prestar vence en cada feria, y hay que volver a tomarlo de otro, y cada vez ese otro está un poco más lejos y es un poco menos cortés. Mandamos ahora más cartas que cuando teníamos algo que decir. Además hemos de parecer prósperos, cosa que no necesitábamos cuando lo éramos, y me han obligado a hacerme ropa nueva.

      He apartado de los gastos ordinarios de la casa los que no habrían nacido sin este solo asunto, y los doy abajo desde principio de año. Mi señora los repasa conmigo los sábados. Antes me discutía una partida de cada cinco, por hacer ejercicio, y yo solía meter alguna para que la encontrase. De un tiempo acá las aprueba todas, y mira por la ventana mientras leo, y no me gusta.

      {register}

      En febrero un patrón de cabotaje dijo en una taberna que había visto unos restos con una garza pintada. A la mañana siguiente teníamos a la puerta sesenta personas pidiendo sus depósitos. Mi señora hizo sacar el mostrador a la calle y amontonar encima la plata, y me mandó pagar a todos por entero y tan despacio como quisiera. Tengo cierta maña para perder la cuenta hacia el final. Ella se sentó a mi lado a comer almendras. A las tres, los que habían cobrado primero preguntaban si podían volver a dejarlo, y ella dijo que tendría que pensarlo.

      Puedo escribir aquí, pues nadie lee estos preámbulos, que el montón era de plata hasta unos dos dedos de hondo y que debajo eran lentejas. Si llegan a seguir hasta las cinco, estábamos acabados. El patrón, cuando lo hallaron y se le pasó el vino, dijo que podía haber sido un pato. Aquella noche me preguntó ella si había tenido miedo, y dije que no, señora, y dijo que ella tampoco, y los dos seguimos sentados un buen rato porque no nos fiábamos de las piernas para la escalera.

      Los partícipes pequeños han empezado a vender. Hay un hombre que se sienta junto a la fuente y les da un tercio de lo que pagaron, y les dice que tienen suerte. Mi señora me ha hecho comprar por medio de un primo, al precio entero, a cuantos se sabe que pasan verdadera necesidad, con cédula secreta de que podrán recobrarlo por lo mismo si llega la armada. Le he hecho notar que es operación en que nos resulta imposible ganar. Dijo que ella llevaba libros antes de que yo mudase los dientes, lo cual no es cierto.

      El caballero extranjero viene el primer lunes de cada mes, a la misma hora, a preguntar si hemos sabido algo. Decimos que no, y le preguntamos si ha sabido él. Se le sirve entonces un vaso de vino, y él y mi señora se están a uno y otro lado del brasero sin decir palabra hasta que lo termina. Antes se detestaban de corazón, y creo que todavía; pero en marzo, cuando él tuvo calenturas y faltó a su día, ella me mandó dos veces a llevarle caldo, con encargo de decir que era por mirar por sus intereses.

      Podemos atender la feria de octubre, y vendiendo el olivar podremos atender la de mayo. Más allá no he llevado el cálculo. El muchacho a quien pagamos por sentarse en el tejado a vigilar la barra ha dejado chicos dos pares de calzones a nuestro servicio, y ha aprendido a leer allá arriba, él solo, en conocimientos de embarque viejos. La semana pasada me preguntó cómo distinguiría nuestras naos de las demás. Le dije que serían las que pareciese imposible que hubieran venido de tan lejos.
- role: routine
  kind: {en: docket, es: registro}
  date: 1534-07-15
  days: 80
  register: claims
  title: {en: "First docket of the commissioner for creditors", es: "Primer registro del comisario de acreedores"}
  summary:
    en: Claims presented in the weeks after the arrival, and the rules of proof that the commissioner laid down.
    es: Reclamaciones presentadas en las semanas siguientes a la llegada y reglas de prueba que fijó el comisario.
  text:
    en: |
      Having been named to hear and determine the lesser demands against the spice venture, I opened my court in the last week of April in the old grain exchange, the only room that could be had, where the sparrows have prior rights. For two years and eight months the venture was believed in this town to be at the bottom of the sea, and during that time nobody recollected that it owed him anything. Two vessels then came up the river smelling of cloves. The effect upon the public memory has been such as I have read of only in the lives of the saints.

      I have laid down three rules. A paper is better than a witness, a witness is better than an oath, and an oath is better than a long story. No person is to be a witness for someone who is to be a witness for him on the same morning. And nobody is to bring the thing itself into court, if it is alive or weighs more than a man can carry; this last was added on the second day. Seamen's wages are no business of mine and are heard across the square, where I am told that it is much quieter, there being so few to ask.

      I sit from seven until the heat, with a clerk and an usher. Each claimant has the time of one small sandglass, which I turn myself and have been known to lay on its side for those who stammer. I give my ruling at once, because I have found that when I take a case home to think about I only come to see that there is something in what both parties say. The matters dealt with down to the present date are these.

      {register}

      It will be seen that like claims have not always had like answers, and I expect to be reproached with it. The reason is that the table gives the claim and not the claimant's face. One man tells me of his loss with the day, the hour and the weather, and what he said, and what the foreman said, all in beautiful order, and I know that he has been rehearsing it to his wife. Another cannot remember the year, contradicts himself, and halfway through says that perhaps it does not matter. I have generally paid the second.

      The receipts of the shareholders give the least trouble, thanks to the notary who cut them with a wavy edge. It is a pleasure to see the two halves go together after so long. Some have been through a good deal. I have had one that was used to stop a draught, one that had been given to a child to cut its teeth on, and one that was buried with its owner by mistake and afterwards, upon the news of the arrival, recovered. I did not inquire how. I had it read from a distance and allowed it.

      There have been attempts at fraud, none of them worthy of the occasion. Three different persons have claimed for the same mule. A note of hand was produced bearing the signature of the late captain-general, very well done, and dated at San Telmo on a day when he had been four months at sea. I have not sent anybody to prison, as it is full of people who were too happy in April, but I keep a bench at the side of the court on which such claimants are made to sit until noon, and their neighbours come and look at them.

      A question has arisen whether claimants may be paid in spice, as several have asked, there being more of it in the town just now than of silver. I tried it for one week. The difficulty is that the price falls between the ruling and the door, so that a man who was satisfied at my table comes back from the street aggrieved; and that the usher, who did the weighing, began to smell so richly that his wife came to ask me where he spent his evenings. We have gone back to coin, or more exactly to the promise of it.

      One of the men who came home has taken to attending. He sits at the back, in a coat too large for him, and makes no demand. Last week, when a claimant had been describing for some time what he had suffered by the loss of a ladder, I happened to look that way, and so did the claimant, and he stopped and said that he would let it go. I have since thought of paying the seaman to come every day. I adjourn until after the feast of Saint James, and ask that something be done about the sparrows.
    es: |
      Nombrado para oír y determinar las demandas menores contra la empresa de la especiería, abrí audiencia la última semana de abril en la alhóndiga vieja, única sala que se pudo conseguir, donde los gorriones tienen derecho preferente. Durante dos años y ocho meses se creyó en esta villa que la empresa estaba en el fondo del mar, y en ese tiempo nadie se acordó de que le debiese nada. Subieron luego por el río dos naos oliendo a clavo. El efecto en la memoria pública ha sido tal como solo lo he leído en las vidas de los santos.

      He fijado tres reglas. Más vale papel que testigo, más testigo que juramento, y más juramento que historia larga. Nadie será testigo de quien haya de serlo suyo la misma mañana. Y nadie traerá a la sala la cosa misma, si está viva o pesa más de lo que carga un hombre; esta última se añadió el segundo día. Los sueldos de la gente de mar no me tocan y se ven al otro lado de la plaza, donde me dicen que hay mucho más sosiego, por ser tan pocos los que pueden pedir.

      Me siento desde las siete hasta el calor, con un escribiente y un ujier. Cada reclamante dispone de una ampolleta pequeña, que vuelvo yo mismo y que alguna vez he tumbado para los tartamudos. Resuelvo en el acto, porque tengo visto que cuando me llevo un caso a casa para pensarlo solo consigo entender que las dos partes tienen algo de razón. Los asuntos despachados hasta la fecha son estos.

      {register}

      Se verá que demandas iguales no siempre han tenido igual respuesta, y cuento con que se me reproche. La causa es que la tabla trae la demanda y no la cara del demandante. Uno me refiere su pérdida con el día, la hora y el tiempo que hacía, y lo que dijo él, y lo que dijo el capataz, todo en hermoso orden, y sé que lo ha estado ensayando con su mujer. Otro no recuerda el año, se contradice y a la mitad dice que quizá no importe. Por lo general he pagado al segundo.

      Los resguardos de los partícipes son lo que menos guerra da, gracias al escribano que los cortó en ondas. Da gusto ver casar las dos mitades al cabo de tanto. Algunos han pasado lo suyo. He tenido uno que sirvió para tapar una rendija, otro que dieron a un niño para que echase los dientes, y otro que enterraron por error con su dueño y que después, con la noticia de la llegada, se recobró. No pregunté cómo. Mandé que lo leyesen de lejos y lo admití.

      Ha habido intentos de fraude, ninguno a la altura de la ocasión. Tres personas distintas han reclamado la misma mula. Se exhibió un pagaré con la firma del difunto capitán general, muy bien hecha, fechado en San Telmo un día en que él llevaba cuatro meses en el mar. No he mandado a nadie a la cárcel, que está llena de gente que se alegró demasiado en abril, pero tengo a un lado de la sala un banco donde tales reclamantes se sientan hasta mediodía, y sus vecinos vienen a mirarlos.

      Se ha suscitado la duda de si puede pagarse a los reclamantes en especias, como varios han pedido, por haber ahora en la villa más de ellas que de plata. Lo probé una semana. El inconveniente es que el precio baja entre la resolución y la puerta, de suerte que quien quedó contento en mi mesa vuelve de la calle agraviado; y que el ujier, encargado de pesar, empezó a oler tan ricamente que su mujer vino a preguntarme dónde pasaba las tardes. Hemos vuelto a la moneda o, más exactamente, a la promesa de ella.

      Uno de los hombres que volvieron ha dado en asistir. Se sienta al fondo, con un sayo que le viene grande, y no pide nada. La semana pasada, cuando un reclamante llevaba un rato pintando lo que había padecido por la pérdida de una escalera, miré por acaso hacia allí, y miró él también, y se detuvo y dijo que lo dejaba estar. Desde entonces he pensado en pagar al marinero para que venga a diario. Suspendo hasta pasado Santiago, y pido que se haga algo con los gorriones.
- role: routine
  kind: {en: petition, es: memorial}
  date: 1535-02-11
  days: 100
  register: claims
  title: {en: "Petition of the attorney for the poor against delay", es: "Memorial del procurador de pobres contra las dilaciones"}
  summary:
    en: The town's attorney for the poor shows how slowly small creditors are paid and proposes remedies.
    es: El procurador de pobres de la villa muestra con qué lentitud cobran los acreedores menudos y propone remedios.
  text:
    en: |
      Sirs, the attorney for the poor of this town appears before you, in the best form that the law allows and in the only gown that he has, and says that it is now ten months since the fleet came in. The King has had his part. The banks have had, if not all theirs, enough to be going on with. The spice has been carried off over the mountains and has by this time, I suppose, been eaten. And there are still some hundreds of persons in San Telmo who are owed the price of a pig, and who have spent the price of a pig and a half in asking for it.

      I do not say that they have been refused a hearing. They have been heard until they are hoarse. I say that between being told that one is right and being given the money there lies a country wider than any that the fleet discovered. The commissioner's ruling must be copied, and the copy compared; it must be taken to the tower to be noted, and to the auditor to be checked against the note; and it is then good for thirty days, in which the cashier is at the fair. After that it has lapsed and may be applied for again.

      So that it may not be said that I speak in general, I have taken from the court's own record the business of this winter, without picking, the good claims with the bad. Not all of these are my clients, and one or two I should be sorry to meet on a dark road. I ask you only to run your eye down the sums, and to consider that the largest of them would not pay for the hangings in the room where you are reading this.

      {register}

      Of those marked as allowed, I know of four who have been paid. Of those told to bring witnesses, most cannot, since the men who saw the goods delivered went with the fleet, and the court is aware where they are now. It is a hard thing to tell a cooper that he would have had his money if the boatswain had not died of scurvy. As for those sent to the judge, I have asked at his house, and his housekeeper tells me that the papers are quite safe, and that she has found them very useful for raising the end of his bed.

      Meanwhile a new profession has sprung up. There are persons who wait outside the grain exchange, and when they see someone come out with a ruling in his hand and no dinner inside him, offer him half for it, cash down. It is remarkable that in their hands the same paper goes through all the offices in a week. I do not assert that they share with anybody. I observe only that one of them is married to the sister of the clerk who compares the copies, and that the clerk has begun to keep a falcon.

      I ask for three things. First, that whatever is allowed under the value of ten ducats be paid on the spot, from a bag on the commissioner's table. Second, that where the witness has died in the King's service his death be not counted against the claimant, and that a neighbour's word be taken. Third, that no ruling be sold for less than it says. I am told that the first is irregular, the second dangerous and the third impossible. I have been told the same about sailing round the world, and understand that it has been done.

      It will be answered that there is no money until the accounts are final, and that the accounts cannot be final until the claims are paid. I have had this explained to me by two officers, separately, and each seemed to take a quiet pride in it. But I notice that money was found in December for a painting of the arrival, twelve feet long, in which the members of your board are shown on the quay with their arms open. I was on the quay that day, and I do not grudge you the places; I ask only what fund it came from, so that my clients may apply to the same.

      I add the case of a rope spinner, whom I do not name as she has asked me not to make a fuss. She has been to the tower nineteen times. On the last occasion the clerk told her kindly that she need not keep coming, as they would send to her house; and she answered that she would rather come, for she no longer had one. I ask for justice, and costs, and that this petition be not referred to the officers of whom it complains, as were my last two, for their opinion on whether there is anything in it.
    es: |
      Señores, el procurador de pobres de esta villa comparece ante vuestras mercedes, en la mejor forma que haya lugar en derecho y con la única ropa que tiene, y dice que hace ya diez meses que entró la armada. El rey ha cobrado su parte. Los bancos han cobrado, si no todo, lo bastante para ir tirando. La especia se ha ido por esos montes y a estas horas, supongo, está comida. Y quedan todavía en San Telmo algunos cientos de personas a quienes se debe el precio de un cerdo, y que llevan gastado cerdo y medio en pedirlo.

      No digo que no se las haya oído. Se las ha oído hasta dejarlas roncas. Digo que entre que a uno le den la razón y que le den el dinero se extiende un país más ancho que cuantos descubrió la armada. La resolución del comisario ha de copiarse, y la copia cotejarse; ha de llevarse a la torre para que tomen nota, y al contador para que la compruebe con la nota; y entonces vale por treinta días, en los cuales el cajero está en la feria. Después ha caducado y puede solicitarse de nuevo.

      Para que no se diga que hablo en general, he sacado del propio registro del juzgado los negocios de este invierno, sin escoger, los buenos con los malos. No todos son clientes míos, y a uno o dos sentiría encontrármelos en un camino oscuro. Solo pido que pasen la vista por las sumas y consideren que la mayor no pagaría las colgaduras de la sala en que leen esto.

      {register}

      De los que figuran como admitidos, sé de cuatro que hayan cobrado. De los que han de traer testigos, los más no pueden, porque quienes vieron entregar el género se fueron con la armada, y al juzgado le consta dónde están ahora. Es recia cosa decirle a un tonelero que tendría su dinero si el contramaestre no hubiese muerto de escorbuto. En cuanto a los remitidos al juez, he preguntado en su casa, y me dice el ama que los papeles están muy seguros y que le han venido muy bien para alzarle los pies de la cama.

      Entretanto ha nacido un oficio nuevo. Hay sujetos que aguardan a la puerta de la alhóndiga y, cuando ven salir a uno con la resolución en la mano y sin comida en el cuerpo, le ofrecen la mitad, al contado. Es notable que en sus manos el mismo papel recorra todas las oficinas en una semana. No afirmo que vayan a la parte con nadie. Observo tan solo que uno de ellos está casado con la hermana del oficial que coteja las copias, y que el oficial ha empezado a criar un halcón.

      Tres cosas pido. Primera, que lo admitido por debajo de diez ducados se pague en el acto, de una talega puesta en la mesa del comisario. Segunda, que cuando el testigo haya muerto en servicio del rey no se le cuente su muerte en contra al reclamante, y valga la palabra de un vecino. Tercera, que ninguna resolución se venda por menos de lo que reza. Me dicen que lo primero es irregular, lo segundo peligroso y lo tercero imposible. Lo mismo me dijeron de dar la vuelta al mundo, y entiendo que se ha hecho.

      Se me responderá que no hay dinero hasta que las cuentas sean firmes, y que las cuentas no pueden ser firmes hasta que se paguen las reclamaciones. Me lo han explicado dos oficiales, por separado, y ambos parecían sentir un callado orgullo. Pero advierto que en diciembre se halló dinero para una pintura de la llegada, de doce pies de largo, en que los señores de esa junta aparecen en el muelle con los brazos abiertos. Yo estuve aquel día en el muelle, y no les disputo el sitio; solo pregunto de qué fondo salió, para que mis clientes acudan al mismo.

      Añado el caso de una hilandera de cáñamo, a quien no nombro porque me ha pedido que no arme ruido. Ha ido a la torre diecinueve veces. La última, el oficial le dijo con amabilidad que no hacía falta que siguiese viniendo, que ya le mandarían aviso a su casa; y ella contestó que prefería venir, porque ya no la tenía. Pido justicia y costas, y que este memorial no se remita, como mis dos anteriores, a los oficiales de quienes se queja para que informen si tiene algún fundamento.
- role: routine
  kind: {en: opinion, es: parecer}
  date: 1535-11-26
  days: 70
  register: claims
  title: {en: "Counsel's advice to the partners on the demands still pending", es: "Parecer del letrado a los socios sobre las demandas pendientes"}
  summary:
    en: The partners' lawyer reviews the autumn's demands and advises them to stop contesting small sums.
    es: El abogado de los socios repasa las demandas del otoño y les aconseja no pleitear más por sumas pequeñas.
  text:
    en: |
      You have asked me, as your advocate, whether the demands that continue to be brought against the venture can be resisted. They can. There is hardly one of them that I could not keep alive for ten years, and some have features of real beauty. I have a son at the university and two daughters to marry, and I ask you to bear that in mind in estimating the sincerity of what follows, which is that you should pay them and have done. I have never given such advice before, and have had to look up how it is worded.

      The law is briefly this. A partnership for a voyage ends when the voyage does, but it is not agreed when that is. Some doctors say when the anchor drops, others when the goods are sold, and one, who is much respected because he is very hard to read, holds that it continues as long as anybody remembers it. There is also the question whether the King, being a partner, can be sued, and if he cannot, whether his share of a debt falls on the rest of you or merely ceases to exist. I have written forty pages on this, which you need not read but will find in the bill.

      I have attended every sitting since the middle of September on your behalf, and have opposed everything, as instructed. My clerk has drawn up the results. You will notice that we have had some successes. I would ask you, as you come to each of them, to reflect that my fee for a morning is six hundred maravedís, and my clerk's sixty, and that few of these matters were finished in a morning.

      {register}

      Take the affair of the grindstone, which has come before us in several forms. I first denied that it had been borrowed; then, that it was a grindstone; and lastly maintained that it had been returned in better condition. We have had two experts and a view of the premises. The agent of the northern house has had the pleadings translated and sent over the mountains, and has received observations on them. For what has been spent you might have given a grindstone to every household in the province, and the man tells me that he would have been content with an apology.

      There is a further consideration, which is not legal. I understand that some of you are thinking of a second fleet. You will then want timber on credit, and barges at short notice, and a table in the church porch; and you will want them from these same people, there being no others. At present, when I walk through the market, the stallholders cover their goods. A debt of a few hundred coins, unpaid, is told at every christening for a generation, and grows; the same sum, paid with a good grace, is forgotten in a week, which is the most that a creditor can do for you.

      I except two kinds of claim, which you should fight to the last. The first is that of anyone who says that he was promised something by the late captain-general in private. He was not a man who promised things, and if you once admit that the dead can have had conversations there will be no end to it. The second is that of the gentlemen who were recommended for posts, did not sail, and now ask for the salary that they would have earned together with something for the hardships that they would have undergone. Those I will do for nothing.

      It has been suggested that we might plead the lapse of time, since a tradesman's bill is barred after three years. I must advise against it. The other side would reply that time does not run against a man whose debtor is beyond the seas, and we should then have to argue that the venture was at home all along, in the person of the treasurer. Besides, I am informed that the pilots came back with their calendar wrong by a day and cannot account for it, and I do not wish that fact to become known to the junior bar.

      For the rest, let a day be cried, and a table set out, and let someone with a pleasant face sit behind it and pay whatever is not plainly impossible. You will be cheated of about one part in six, which is less than I cost. Doña Leonor, who said all this in one sentence at your meeting a year ago, will perhaps have the charity not to mention it. Such is my opinion, saving a better; given in my study, with a heavy heart, and my younger daughter practising the harp in the next room in ignorance of what I have done.
    es: |
      Me preguntan vuestras mercedes, como a su abogado, si las demandas que siguen poniéndose a la empresa pueden resistirse. Pueden. Apenas hay una que yo no supiera mantener viva diez años, y algunas tienen rasgos de verdadera hermosura. Tengo un hijo en la universidad y dos hijas por casar, y les ruego que lo tengan presente al estimar la sinceridad de lo que sigue, y es que las paguen y acaben. Nunca había dado tal consejo, y he tenido que mirar cómo se redacta.

      El derecho es, en breve, este. La compañía para un viaje acaba cuando acaba el viaje, pero no hay acuerdo sobre cuándo es eso. Unos doctores dicen que al caer el ancla, otros que al venderse el género, y uno, muy respetado por ser muy difícil de leer, sostiene que dura mientras alguien se acuerde. Está además la cuestión de si al rey, siendo socio, se le puede demandar, y, si no se puede, de si su parte de la deuda recae en los demás o simplemente deja de existir. He escrito sobre ello cuarenta hojas, que no necesitan leer pero hallarán en la minuta.

      He asistido en su nombre a todas las audiencias desde mediados de septiembre y me he opuesto a todo, según se me ordenó. Mi pasante ha puesto en limpio los resultados. Advertirán que hemos tenido algunos triunfos. Les pediría que, al llegar a cada uno, considerasen que mis honorarios por una mañana son seiscientos maravedís, y sesenta los del pasante, y que pocos de estos asuntos se acabaron en una mañana.

      {register}

      Véase el caso de la muela de afilar, que se nos ha presentado bajo varias formas. Negué primero que se hubiera tomado prestada; luego, que fuese muela; y sostuve por último que se devolvió mejorada. Hemos tenido dos peritos y una vista de ojos. El agente de la casa del norte ha hecho traducir los autos y los ha mandado allende los montes, y ha recibido observaciones. Con lo gastado se habría podido regalar una muela a cada vecino de la provincia, y el hombre me dice que se habría contentado con una disculpa.

      Hay otra consideración, que no es de derecho. Entiendo que algunos piensan en una segunda armada. Querrán entonces madera al fiado, y barcazas de un día para otro, y una mesa en el pórtico de la iglesia; y lo querrán de esta misma gente, porque no hay otra. Hoy, cuando cruzo el mercado, los tenderos tapan el género. Una deuda de unos cientos de monedas, sin pagar, se cuenta en todos los bautizos durante una generación, y crece; la misma suma, pagada de buen talante, se olvida en una semana, que es lo más que un acreedor puede hacer por uno.

      Exceptúo dos clases de demanda, que deben pelearse hasta el fin. La primera es la de quien diga que el difunto capitán general le prometió algo a solas. No era hombre de promesas, y si una vez se admite que los muertos han podido tener conversaciones, no habrá término. La segunda es la de los hidalgos que vinieron recomendados para un cargo, no embarcaron y piden ahora el salario que habrían ganado, más un tanto por los trabajos que habrían padecido. Esas las llevaré de balde.

      Se ha sugerido que aleguemos la prescripción, pues la cuenta de un menestral caduca a los tres años. Debo desaconsejarlo. La parte contraria replicaría que el tiempo no corre contra aquel cuyo deudor está en ultramar, y tendríamos que sostener que la empresa estuvo siempre en casa, en la persona del tesorero. Además, me informan de que los pilotos volvieron con el calendario errado en un día y no saben dar razón de ello, y no deseo que tal hecho llegue a noticia de los abogados jóvenes.

      Para lo demás, pregónese un día, sáquese una mesa y siéntese tras ella alguien de cara agradable que pague cuanto no sea a todas luces imposible. Les engañarán en cosa de una sexta parte, que es menos de lo que cuesto yo. Doña Leonor, que dijo todo esto en una sola frase en la junta de hace un año, tendrá quizá la caridad de no recordarlo. Tal es mi parecer, salvo otro mejor; dado en mi estudio, con el corazón pesado, mientras mi hija menor ensaya el arpa en el cuarto de al lado sin saber lo que he hecho.
- role: routine
  kind: {en: ledger, es: libro de cuentas}
  date: 1536-10-30
  days: 120
  register: claims
  title: {en: "Closing leaf of the treasurer's great book", es: "Última hoja del libro mayor del tesorero"}
  summary:
    en: Osorio enters the last stragglers among the creditors and packs the papers for the archive.
    es: Osorio asienta a los últimos acreedores rezagados y embala los papeles para el archivo.
  text:
    en: |
      I, Fadrique Osorio, have orders to close this book by All Saints and to deliver it with its papers to the royal archive, where I understand that it will be put in a cellar. I opened it six years and seven months ago, with a new pen and all my hair. It was then a single gathering, and I remember being afraid that I should not have enough to put in it. It is now in nine volumes, and the carrier who came to look at them yesterday walked round them once and said that he would have to bring the other mule.

      A last term was cried at midsummer for anyone who still had a demand, with the warning that after it there would be perpetual silence. I have always liked that expression, and have looked forward to it. It brought out the people whom one would expect: those who had been away, those who had been ill, those who had only just been left something by an uncle, and those who never do anything until they hear the door closing. A few had been refused before and came back in a different hat.

      The commissioner having gone to a better post, I heard them myself, in the lower room, sitting on the chest, which is empty and has been sold to a man who means to keep rabbits in it. I found that I was less severe than I used to be. It may be age, or it may be that I knew most of them and had been refusing them things for so long that we had become a sort of family. Where I have sent a matter to the judge it goes out of this book, and is his affair. These are the last entries.

      {register}

      There remains a small sum that belongs to shareholders who have never come. I have had their names read at the church door on three Sundays. Some are dead without kin, and some have moved away, and one, I am told, is perfectly well and lives in the next street, but lost his receipt and is ashamed to say so. I have sent it round to him in a basket of figs. The rest I have lodged with the hospital, to be paid if they should appear and meanwhile to be spent on sheets, which is not strictly in my powers.

      In packing I have come upon things that I had forgotten. There is the first estimate, on one side of one sheet, at which I laughed until the clerk came in. There is a note from the captain-general asking for more nails, which is the only letter that I ever had from him, and which I answered sharply. There is the list of advances paid on the last morning, with the marks of the men who could not write, crosses for the most part, but here and there a fish or a little anchor. I had meant only to check the total, and found that the light had gone.

      I am sometimes asked whether it was worth the money. I answer that the figures are in the eighth volume. They are correct; but I have come to think that an account is a kind of net, which brings up what is of the right size and lets the rest go through. I have entered the canvas and not the wind. I have entered so much for biscuit, and there is no column to show who was eating it in the second year and who no longer was. I do not propose any change in the method. I merely note it, for the information of whoever opens this in the cellar.

      Doña Leonor came yesterday to sign the last discharge. She read it through, as she reads everything, and found a mistake of two maravedís in her own favour, and we had it copied again. While we waited I said that I supposed we should have no further occasion to meet. She said that she supposed not. She then remarked that she is generally at home on Thursdays, and that she had a set of accounts from a salt-fish concern which she believed to be fraudulent and had been saving. I have said that I will look in.

      I have never been on the sea, beyond once going out to the bar to inspect a buoy, when I was unwell. Yet I believe that I could find my way about any of those five vessels in the dark, by the prices. The keys I have returned, the clerks are placed, and the cat goes to the prior. The hire of my mule for nineteen days in the spring of the first year has not been paid, and I hereby forgive it, so that the two sides may agree. Here I draw the line. Praise be to God, who alone knows what anything costs.
    es: |
      Yo, Fadrique Osorio, tengo orden de cerrar este libro para Todos los Santos y entregarlo con sus papeles al archivo real, donde entiendo que lo pondrán en un sótano. Lo abrí hace seis años y siete meses, con pluma nueva y todo mi pelo. Era entonces un solo cuaderno, y recuerdo haber temido no tener bastante que poner en él. Hoy son nueve tomos, y el arriero que vino ayer a verlos les dio una vuelta alrededor y dijo que tendría que traer la otra mula.

      Por San Juan se pregonó un último plazo para quien aún tuviese demanda, con apercibimiento de que después habría perpetuo silencio. Siempre me ha gustado esa expresión, y la esperaba con ganas. Sacó a la gente que era de prever: los que habían estado fuera, los que habían estado malos, los que acababan de heredar algo de un tío y los que nunca hacen nada hasta que oyen cerrarse la puerta. Unos pocos habían sido ya rechazados y volvieron con otro sombrero.

      Habiendo pasado el comisario a mejor destino, los oí yo mismo, en la sala baja, sentado en el arca, que está vacía y se ha vendido a uno que piensa criar conejos dentro. Me hallé menos severo que antes. Será la edad, o será que los conocía a casi todos y llevaba tanto tiempo negándoles cosas que habíamos venido a ser una especie de familia. Lo que he remitido al juez sale de este libro y es cosa suya. Estos son los últimos asientos.

      {register}

      Queda una corta suma de partícipes que nunca se han presentado. He hecho leer sus nombres tres domingos a la puerta de la iglesia. Unos han muerto sin parientes, otros se han mudado, y uno, según me dicen, está perfectamente y vive en la calle de al lado, pero perdió el resguardo y le da vergüenza decirlo. Se lo he mandado en una cesta de higos. Lo demás lo he depositado en el hospital, para que se pague si aparecen y entretanto se gaste en sábanas, cosa que en rigor no entra en mis facultades.

      Al embalar he dado con cosas que tenía olvidadas. Está el primer presupuesto, en una cara de un solo pliego, con el que me reí hasta que entró el escribiente. Está un billete del capitán general pidiendo más clavos, única carta que tuve de él, y a la que contesté con aspereza. Está la lista de los anticipos de la última mañana, con las señales de los que no sabían escribir, cruces las más, pero aquí y allá un pez o un ancla pequeña. Solo quería comprobar la suma, y me encontré con que se había ido la luz.

      A veces me preguntan si valió lo que costó. Respondo que las cifras están en el tomo octavo. Son exactas; pero he venido a pensar que una cuenta es como una red, que saca lo que tiene el tamaño debido y deja pasar lo demás. He asentado la lona y no el viento. He asentado tanto de bizcocho, y no hay columna que muestre quién lo comía el segundo año y quién ya no. No propongo mudanza en el método. Me limito a anotarlo, para noticia de quien abra esto en el sótano.

      Doña Leonor vino ayer a firmar el último finiquito. Lo leyó de cabo a rabo, como lo lee todo, y halló un yerro de dos maravedís a su favor, y lo hicimos copiar de nuevo. Mientras esperábamos dije que suponía que ya no tendríamos ocasión de vernos. Dijo que suponía que no. Comentó luego que los jueves suele estar en casa, y que tenía unas cuentas de una compañía de pescado salado que creía fraudulentas y que venía reservando. Le he dicho que me pasaré por allí.

      Nunca he estado en el mar, fuera de una vez que salí a la barra a inspeccionar una boya, y me puse malo. Creo, sin embargo, que sabría andar a oscuras por cualquiera de aquellas cinco naos, guiándome por los precios. He devuelto las llaves, los escribientes están colocados y el gato es para el prior. El alquiler de mi mula por diecinueve días en la primavera del primer año no se me ha pagado, y por la presente lo perdono, para que cuadren las dos planas. Aquí tiro la raya. Alabado sea Dios, único que sabe lo que cuesta cada cosa.
