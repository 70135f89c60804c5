- role: routine
  kind: {en: inventory, es: inventario}
  date: 1533-06-22
  days: 20
  register: drugs
  title: {en: "Refilling of the medicine chest from a junk at Sulaya", es: "Reposición del arca de las medicinas en un junco de Sulaya"}
  summary:
    en: The interpreter's account of dealing with a foreign druggist, and the pots as they now stand.
    es: Relato del intérprete sobre el trato con un droguero extranjero y el estado en que quedan los botes.
  text:
    en: |
      The surgeon having said that he would not start for home with a chest full of mould, and word having come that a junk from the north was lying at Sulaya with a druggist aboard, I, Simón Malaq, was sent with him to do the talking. The druggist had no Malay and I have none of his tongue, but he had a cook who had some of each. Thus everything that Maese Yáñez said passed through two heads before it arrived, and the answers came back the same way, like a bucket along a line of men, with about as much left in it.

      We found him in a cabin lined from floor to roof with little drawers. He was an old man with long nails, very clean, and he received us as one receives children who have come to show a dead bird. Before he would discuss business he took the surgeon's wrist in three fingers and listened to it for as long as a Mass, and then told him, through the cook, that he had been very hungry, that he slept badly, and that he blamed himself for something. The surgeon said that anyone could have guessed that. He was quiet for some time afterwards.

      We had brought the old pots, and as the names were of no use, the two of them went by the nose. Ours would hold out a pot, and theirs would smell the crust at the bottom, shut his eyes, and reach behind him without looking. When they were at a loss they acted the disease. I have seen the surgeon of a royal fleet squatting on the floor of a heathen vessel, groaning and holding his belly, and the other nodding, and then doing a different groan, to ask whether it was that kind. By noon they had no more need of me or the cook.

      Whatever was bought has been put into the old pots under the old names, since the surgeon says that he is too tired to learn new ones. The list therefore reads as if it came from San Telmo, but a good half of it is only the nearest thing, and some is what was left of ours, scraped and dried.

      {register}

      The great surprise was the rhubarb. At home it is weighed against silver, and comes by so many camels that nobody knows where it starts. This man had it in a sack, by the door, and was using a piece to keep the door open. When he understood what we pay for it he had the cook ask three times, and then called his nephews in to hear. The surgeon asked what the plant is like, having promised to find out for a friend, and the old man drew it for him with a brush in about six strokes. It has a very large leaf, and it does flower.

      He offered us a number of things that we did not take, among them dried lizards on a stick, the bones of a dragon, and a root shaped like a little man, which restores old age and cost more than the Garza. He also wished to stick needles in the surgeon for his back. In return he was shown our instruments, and handled the saw and the irons politely, and asked whether they were for punishment. On being told that we draw off blood from those who are weak, he had the cook repeat it, and then asked whether we had many doctors, and whether there were many people left.

      Of our own drugs he thought nothing, except the theriac. He tasted that for a long while and named eleven of the things in it, and said that whoever first made it must have been very frightened. He accepted the empty jar as a curiosity. The rest was paid for with quicksilver, two pairs of scissors and a piece of coral, and the factor, who had told us not to go above half of that, has since been over to the junk himself and come back without his hat.

      We were given a hot drink made from a dried leaf, in cups without handles. It tastes of hay, and I do not think that it would find buyers among us.

      At parting the old man gave the surgeon a small packet for his own use, to be taken in hot water at night, and would not be paid for it. He said that it would not stop him from thinking about the ones who had died, but that they would come one at a time. I have put this as it reached me, though it may be the cook's. The chest has been carried aboard and lashed in its place, and the drawing of the leaf is inside the lid, wrapped in oiled silk, addressed to the apothecary by the fish gate.
    es: |
      Habiendo dicho el cirujano que no emprendería la vuelta con un arca llena de moho, y llegada noticia de que había en Sulaya un junco del norte con un droguero a bordo, me enviaron con él a mí, Simón Malaq, para hablar. El droguero no sabía malayo ni yo sé su lengua, pero tenía un cocinero que sabía algo de ambas. Así, cuanto decía maese Yáñez pasaba por dos cabezas antes de llegar, y las respuestas volvían por el mismo camino, como balde por una fila de hombres, y con otro tanto dentro.

      Lo hallamos en una cámara forrada de cajoncitos del suelo al techo. Era un viejo de uñas largas, muy limpio, y nos recibió como se recibe a unos niños que vienen a enseñar un pájaro muerto. Antes de tratar de negocios tomó con tres dedos la muñeca del cirujano y la estuvo escuchando lo que dura una misa, y luego le dijo, por el cocinero, que había pasado mucha hambre, que dormía mal y que se culpaba de algo. El cirujano contestó que eso lo adivinaba cualquiera. Después estuvo un buen rato callado.

      Llevábamos los botes viejos, y como los nombres no servían, se entendieron los dos por la nariz. Alargaba el nuestro un bote, y el suyo olía la costra del fondo, cerraba los ojos y echaba la mano atrás sin mirar. Cuando no acertaban, representaban el mal. Yo he visto al cirujano de una armada real en cuclillas en el suelo de un barco de gentiles, gimiendo y sujetándose la tripa, y al otro asentir y dar luego un gemido distinto, por preguntar si era de esa clase. A mediodía ya no nos necesitaban ni a mí ni al cocinero.

      Lo comprado se ha metido en los botes viejos con los nombres viejos, porque dice el cirujano que está muy cansado para aprender otros. La lista suena, pues, como si viniera de San Telmo, pero su buena mitad es solo lo más parecido, y algo hay que es lo que quedaba de lo nuestro, raspado y puesto a secar.

      {register}

      La gran sorpresa fue el ruibarbo. Allá se pesa contra plata, y viene en tantos camellos que nadie sabe de dónde sale. Este hombre lo tenía en un costal, junto a la puerta, y con un pedazo la sujetaba abierta. Cuando entendió lo que pagamos por él hizo que el cocinero lo preguntase tres veces, y luego llamó a sus sobrinos para que lo oyeran. El cirujano quiso saber cómo es la planta, por habérselo prometido a un amigo, y el viejo se la dibujó con un pincel en unos seis trazos. Tiene la hoja muy grande, y sí echa flor.

      Nos ofreció muchas cosas que no tomamos, entre ellas lagartos secos en un palo, huesos de dragón y una raíz con figura de hombrecillo, que remedia la vejez y costaba más que la Garza. Quiso también clavarle agujas al cirujano para la espalda. A cambio se le enseñó nuestra herramienta, y manejó con cortesía la sierra y los hierros, y preguntó si eran para castigar. Al decirle que sacamos sangre a los que están débiles, se lo hizo repetir al cocinero, y luego preguntó si teníamos muchos médicos y si quedaba mucha gente.

      De nuestras medicinas no estimó ninguna, salvo la triaca. La estuvo paladeando largo rato, nombró once de las cosas que lleva y dijo que quien la hizo por primera vez debía de estar muy asustado. Aceptó la orza vacía como curiosidad. Lo demás se pagó con azogue, dos pares de tijeras y un ramo de coral, y el factor, que nos había dicho que no pasáramos de la mitad, ha ido después en persona al junco y ha vuelto sin sombrero.

      Nos dieron una bebida caliente hecha de una hoja seca, en tazas sin asa. Sabe a heno, y no creo que hallase compradores entre nosotros.

      Al despedirnos dio el viejo al cirujano un papelillo para su propio uso, que ha de tomarse de noche en agua caliente, y no quiso cobrarlo. Dijo que no le quitaría de pensar en los que se le habían muerto, pero que vendrían de uno en uno. Lo pongo como me llegó, aunque puede que sea del cocinero. El arca se ha subido a bordo y está trincada en su sitio, y el dibujo de la hoja va dentro de la tapa, envuelto en seda encerada, dirigido al boticario de la puerta del pescado.
- role: routine
  kind: {en: petition, es: petición}
  date: 1533-09-25
  days: 55
  register: patients
  title: {en: "The boatswain's complaint about the number of men excused from duty", es: "Queja del contramaestre por los muchos hombres rebajados de servicio"}
  summary:
    en: A dispute over who is fit to pump, with the surgeon's list and the commander's ruling.
    es: Disputa sobre quién está para dar a la bomba, con la lista del cirujano y lo que resolvió el que manda.
  text:
    en: |
      To Martín de Urdaneja, commanding. Sir, I have nothing against the surgeon, who took a fishhook out of my eyelid and is a good man in his way. But he and I are drawing on the same purse, and he gets to it first. Every morning I count the hands that I shall have for the pumps and the braces, and then he beats his basin, and when I count again I have a third fewer, and the rest are looking thoughtful. I ask you to settle which of us is to have them, for the water in the well does not take days off.

      When I first went to sea a man was either dead or on watch. If he had a fever he was put where he could hold on to something. I do not say that it was better, but one knew where one was. Now there is a thing called light duty, which nobody can define, and a thing called convalescent. I have a man who may pull but not lift, and another who may lift but not stoop, and one who may do anything provided that it is in the shade. To get a cask out of the hold I have to put three of them together like a puzzle.

      Moreover they wear a bit of white rag on the arm to show that they are excused, and I have reason to believe that there are more rags than the surgeon has issued, and that one of them is let out by the hour. Last week I ordered a fellow aloft and he told me that he was under observation. I said that he was, and that I was doing the observing. He went to the surgeon, and the surgeon came to me, and we had words across the main hatch in front of the people, which is bad for both our callings.

      I have got the clerk to copy the list for all the vessels since the beginning of August, as the surgeon makes it up from what is hailed across. I ask you only to run your eye down the last column and add it together, and think of it as pumping.

      {register}

      I know what he will answer, because he has. He says that a man rested for three days is a man for the rest of the voyage, and that a man driven is a man for a week. He says that they are like old rope, which looks well enough until you open the lay. He made me put my ear to the chest of one whom I had called a name, and I admit that it sounded like a kettle. But he has only to think of each man, one by one, and I have to think of the thing they are all standing on, and if that goes down it will take the convalescents too.

      It is also hard on the sound ones. Each rag means another half hour at the brake for those who have none, and they are the best I have and will never complain, and I am wearing them out to save the others. There is a Basque who has not missed a spell since the islands. His hands are like raw meat, and he wraps them so that the surgeon will not see. When he drops he will drop all at once, and it will be put down to my cruelty, and I should like it known now that I saw it coming and had nobody else.

      Nor is it true, as has been put about, that I threw a bucket of water over a man with a fever. I threw it over a man who was asleep, and the fever was found afterwards. I have since given him my own onion, and I do not see why it should still be talked of.

      What I propose is this. Let no man be excused for more than two days without my seeing him too. Let those who cannot stand sit and pick oakum, and those who cannot sit lie by the well and call out the depth. Let the rags be numbered. And let the surgeon take one spell at the pump each day, not as a punishment, but so that he may know what he is prescribing when he prescribes it to somebody else. In return I am willing to go round with him in the morning and hold the basin.

      Written below in another hand. Granted in all points, and they are both to begin tomorrow. The Basque is to have three days, whether he likes it or not, and I will take his spells myself. The surgeon tells me privately that the boatswain has been passing blood since the end of August and has forbidden him to put it in the list. He is to be entered in it, and is to wear a rag, which shall be number one. He may go on shouting, provided that he does it sitting down. Urdaneja.
    es: |
      A Martín de Urdaneja, que manda la armada. Señor: nada tengo contra el cirujano, que me sacó un anzuelo del párpado y es buen hombre a su manera. Pero los dos gastamos de la misma bolsa, y él llega antes. Cada mañana cuento los brazos que tendré para las bombas y las brazas, y luego toca él su bacía, y cuando vuelvo a contar tengo un tercio menos, y los demás están pensativos. Pido a vuestra merced que determine de cuál de los dos han de ser, porque el agua de la sentina no se toma días.

      Cuando yo empecé a navegar, un hombre estaba muerto o estaba de guardia. Si tenía calentura se le ponía donde pudiera agarrarse a algo. No digo que fuese mejor, pero sabía uno a qué atenerse. Ahora hay una cosa que llaman faena ligera, que nadie sabe declarar, y otra que llaman convaleciente. Tengo uno que puede halar pero no alzar, y otro que puede alzar pero no agacharse, y otro que puede hacer cualquier cosa con tal que sea a la sombra. Para sacar una pipa de la bodega he de encajar a tres como piezas de taracea.

      Llevan además un trapito blanco en el brazo en señal de que están rebajados, y tengo motivos para creer que hay más trapos de los que ha dado el cirujano, y que uno se alquila por horas. La semana pasada mandé a un sujeto a la gavia y me dijo que estaba en observación. Le contesté que así era, y que el que observaba era yo. Él se fue al cirujano, y el cirujano se vino a mí, y tuvimos palabras de un lado a otro de la escotilla delante de la gente, cosa que no conviene a ninguno de los dos oficios.

      He hecho que el escribiente copie la lista de todas las naos desde primeros de agosto, según la compone el cirujano con lo que le vocean. Solo pido que pase los ojos por la última columna y la sume, y que piense en ella como bomba.

      {register}

      Ya sé lo que responderá, porque lo ha respondido. Dice que un hombre descansado tres días es hombre para todo el viaje, y uno forzado es hombre para una semana. Dice que son como la jarcia vieja, que parece buena hasta que se le abre la colcha. Me hizo poner la oreja en el pecho de uno a quien yo había llamado cierta cosa, y confieso que sonaba a puchero. Pero él solo tiene que pensar en cada hombre, uno por uno, y yo tengo que pensar en aquello que todos pisan, y si eso se va a pique se llevará también a los convalecientes.

      Es duro asimismo para los sanos. Cada trapo es media hora más de guimbalete para los que no lo llevan, que son lo mejor que tengo y nunca se quejarán, y los estoy gastando por ahorrar a los otros. Hay un vizcaíno que no ha faltado a un turno desde las islas. Tiene las manos en carne viva, y se las envuelve para que no las vea el cirujano. Cuando caiga caerá de golpe, y se achacará a mi crueldad, y quiero que se sepa desde ahora que lo vi venir y que no tenía a otro.

      Tampoco es verdad, como se ha corrido, que yo le echase un balde de agua a uno con calentura. Se lo eché a uno que estaba dormido, y la calentura se le halló después. Luego le he dado mi propia cebolla, y no veo por qué ha de seguir hablándose de ello.

      Lo que propongo es esto. Que a nadie se rebaje más de dos días sin que lo vea yo también. Que los que no puedan estar de pie hagan estopa sentados, y los que no puedan sentarse se echen junto a la sentina y canten el agua. Que se numeren los trapos. Y que el cirujano haga un turno de bomba cada día, no por castigo, sino para que sepa lo que receta cuando se lo receta a otro. A cambio me ofrezco a hacer con él la ronda de la mañana y tenerle la bacía.

      Escrito debajo, de otra mano. Concedido en todo, y empiecen ambos mañana. El vizcaíno tendrá tres días, quiera o no quiera, y sus turnos los haré yo. Me dice aparte el cirujano que el contramaestre orina sangre desde fines de agosto y le ha prohibido ponerlo en la lista. Asiéntesele en ella, y lleve su trapo, que será el número uno. Puede seguir dando voces, con tal que las dé sentado. Urdaneja.
- role: routine
  kind: {en: narrative, es: relato}
  date: 1534-01-20
  days: 45
  register: nursing
  title: {en: "A page tells of his nights below with the bedridden", es: "Un paje cuenta sus noches bajo cubierta con los encamados"}
  summary:
    en: How the night round is made in the Trinidad Menor, told for whoever takes it over.
    es: Cómo se hace la ronda de noche en la Trinidad Menor, contado para quien haya de heredarla.
  text:
    en: |
      The clerk is writing this for me because my legs have started, and somebody else will have to do the nights soon, and there are things about it that he will not know. I have done them since the cape. I got the place because I am the only one who can go along on top of the cargo without bending, the sacks being up so near the beams. The men are in the hollow that has been dug out for them abaft the mast. You will find it by the sound, and after a day or two you will not notice the other thing.

      You get one inch of candle, which is to last, so do not light it to go along but only when you arrive. Learn them by feel. The first is the cooper, who has a beard. Then the two from Lepe, who must not be separated although they quarrel. Then a space, which you should still step over, because the others do not know yet. Then the black gunner, then the man who thinks that you are his sister. It is quicker to be his sister. Her name is Juana and she has been to see about the goats, and they are all right.

      The water is one cup among three, each round. Hold the cup yourself, whatever they say, and count the swallows aloud so that the next one can hear that it is fair. Wet the rag in what is left and do the lips of the ones who are asleep. Some will offer you things for an extra swallow, such as a knife or a share in their cloves. You must say no, and you must not tell anyone in the daytime that they asked, because in the daytime they are ashamed.

      You will not have to do everything, as the men of the brotherhood come down when they are off the pump, and some are brought over from the flagship when it is calm. The clerk says that he will put in here what they have done lately, so that you can see who is good for what.

      {register}

      When you turn them, do it with the blanket and not by the arm, because the marks of your fingers stay. Tell them before you do it. Go slowly, and if one says that he feels much better and would like to sit up, do not let him, but call somebody. That is how three of them went. If there is a rat, do not throw anything, since you will hit a man; just put your hand near and it will walk off. If you can catch it, it belongs to the one it was on. That is the rule.

      The worst time is after the middle watch is called, when they all wake and think that it must be nearly morning. They will ask you where we are. I used to say that I did not know, but it is better to go up the ladder a little way and come back and say that the pilot looks pleased. They also like to be told what is going on up there, who is steering and what he said. If nothing is going on I tell them about a bird. I have had the same bird following us for five weeks now, and they ask after it, so you will have to keep it up. It is grey, with one bad foot.

      They will want to talk about food, and the surgeon says that it is bad for them, but they do it anyway and it is better to keep order. Each has a turn to say a dinner, from the bread to the end, and nobody may interrupt or say that his mother made it differently. If you are asked for one, do not say anything with a crust, because of their teeth. I generally say figs.

      You can tell when one is going because the lice leave him, and the man alongside will complain of it. Then you fetch the friar if he is in our vessel, and if not you say the part that you know. It does not look like much. They breathe, and wait, and breathe, and then you find that you have been waiting a long while. Shut the mouth before it sets, and do not cry on the others, because it is salt and it hurts their sores. You may have his water for that round. Nobody has ever said so, but you may.

      I think that is all. The cooper likes his head towards the ladder. The gunner is not angry, it is only his face. If I am put in the hollow myself I would like the place by the mast, where you can feel the sail pulling, and you need not bother to tell me about the pilot, as I know how it is done. But I would not mind hearing about the bird. The clerk says that I should put my name, and it is Perico, and I am thirteen or was when we last worked it out.
    es: |
      Esto me lo escribe el escribiente porque ya me han empezado las piernas, y pronto tendrá otro que hacer las noches, y hay cosas que no sabrá. Yo las hago desde el cabo. Me dieron el puesto porque soy el único que puede ir por encima de la carga sin agacharse, de tan cerca de los baos como llegan los costales. Los hombres están en el hoyo que les han abierto a popa del palo. Lo encontrarás por el ruido, y al día o dos ya no notarás lo otro.

      Te dan una pulgada de vela, que tiene que durar, así que no la enciendas para ir, sino solo al llegar. Apréndetelos a tientas. El primero es el tonelero, que tiene barba. Luego los dos de Lepe, que no hay que separarlos aunque riñan. Luego un hueco, que has de seguir saltando, porque los otros todavía no lo saben. Luego el lombardero negro, y luego el que cree que eres su hermana. Se acaba antes siendo su hermana. Se llama Juana y viene de ver las cabras, y están bien.

      El agua es una taza para tres en cada ronda. Ten tú la taza, digan lo que digan, y cuenta los tragos en alto para que el siguiente oiga que es justo. Moja el trapo en lo que quede y pásaselo por los labios a los dormidos. Algunos te ofrecerán cosas por un trago más, como un cuchillo o una parte de su clavo. Tienes que decir que no, y no contarle a nadie de día que lo pidieron, porque de día les da vergüenza.

      No tendrás que hacerlo todo, porque los de la cofradía bajan cuando salen de la bomba, y con calma traen a algunos de la capitana. Dice el escribiente que pondrá aquí lo que han hecho últimamente, para que veas quién sirve para qué.

      {register}

      Cuando los vuelvas, hazlo con la manta y no por el brazo, porque se les quedan las señales de los dedos. Avísales antes. Ve despacio, y si uno dice que se encuentra mucho mejor y que quiere sentarse, no lo dejes y llama a alguien. Así se fueron tres. Si hay una rata no le tires nada, que le darás a un hombre; arrima la mano y se irá andando. Si la puedes coger, es de aquel encima del cual estaba. Esa es la regla.

      La peor hora es después de llamar al cuarto de la modorra, cuando se despiertan todos creyendo que ya va a amanecer. Te preguntarán dónde estamos. Yo antes decía que no lo sabía, pero es mejor subir un poco por la escala y volver y decir que el piloto tiene cara de contento. También les gusta que les cuenten lo que pasa arriba, quién gobierna y qué ha dicho. Si no pasa nada les hablo de un pájaro. Llevo ya cinco semanas con el mismo pájaro siguiéndonos, y preguntan por él, de modo que tendrás que mantenerlo. Es gris, y tiene una pata mala.

      Querrán hablar de comida, y el cirujano dice que les hace daño, pero lo hacen igual y más vale llevar orden. A cada uno le toca decir una cena, desde el pan hasta el final, y nadie puede interrumpir ni decir que su madre lo hacía de otra manera. Si te piden una a ti, no digas nada que tenga corteza, por lo de los dientes. Yo suelo decir higos.

      Se conoce que uno se va porque lo dejan los piojos, y el de al lado se queja. Entonces buscas al fraile si está en nuestra nao, y si no, dices tú la parte que sepas. No parece gran cosa. Respiran, y esperan, y respiran, y luego caes en que llevas mucho rato esperando. Ciérrale la boca antes de que se le endurezca, y no llores encima de los otros, porque es salado y les escuece en las llagas. Puedes beberte su agua de esa ronda. Nadie lo ha dicho nunca, pero puedes.

      Creo que eso es todo. Al tonelero le gusta tener la cabeza hacia la escala. El lombardero no está enfadado, es que tiene esa cara. Si me ponen a mí en el hoyo querría el sitio de junto al palo, donde se siente tirar la vela, y no te molestes en contarme lo del piloto, que ya sé cómo se hace. Pero no me importaría saber del pájaro. Dice el escribiente que ponga mi nombre, y es Perico, y tengo trece años, o los tenía la última vez que echamos la cuenta.
- role: routine
  kind: {en: certificate, es: certificación}
  date: 1534-02-20
  days: 6
  register: vows
  title: {en: "Visit of the health warden of Isla Bermeja", es: "Visita del guarda de sanidad de Isla Bermeja"}
  summary:
    en: Why two battered vessels were confined to the beach, and the promises dictated there from under an awning.
    es: Por qué dos cascos maltrechos quedaron confinados a la playa y las promesas dictadas allí desde debajo de un toldo.
  text:
    en: |
      I am warden of health for this island, an office which I hold together with those of harbour master and inspector of cheeses. My instructions are to go out to every vessel that arrives, to ask from a distance of two oars whence she comes and whether all are well, and to receive her papers in a split cane and pass them through vinegar. In eleven years the answer to the second question has always been yes. I was therefore not prepared when, on the fifteenth of this month, an old man looked over the side of a kind of floating ruin and said, No.

      Asked whence they came, he said from here. I told him that this was no time for jokes, and he said that they had watered at this island two years and a half ago, and that I had overcharged them for the use of the path. I then recollected him. Asked at what ports they had since touched, he named several that are not in my table of suspected places, nor in my table of clean ones. The ordinance makes no provision for a vessel that has been everywhere. I decided that she should be treated as coming from the Levant.

      Their commander himself wished the men kept from the town, for reasons of his own, and so we agreed easily. A line was drawn on the beach with a plough, from the rocks to the stream, and an awning put up on the seaward side of it. My constable sat on the landward side with a crossbow. Whatever was to pass was set down on the line, and the giver retired ten paces, and money was dropped in a bowl of vinegar. By the second day the wind had blown the line away, but we all knew where it had been.

      I required their surgeon to declare every case that he attended during the stay, apart from the general evil of the gums, which nearly all have and which he swears is not catching. He called them out to me each evening. The patients, seeing a man with a pen, then began calling out what they had vowed for their recovery, wishing it to be on record on dry land in case they should still sink. It is no part of my duty, but they would not stop, and I wrote these down too.

      {register}

      Having compared the surgeon's cases with the marks of pestilence given in my instructions, I find none. I had each man raise his arms and lower his breeches at the proper distance, and examined the groins and armpits with the help of a sharp-sighted child. There are no swellings there; there is hardly anything there at all. It is my opinion that what these people are suffering from is having been a very long way, and that there is no danger of its spreading among the inhabitants, who do not go anywhere.

      I have to report some irregularities. On the first night a quantity of oranges was rolled down the beach by persons unknown, and the same on every night since, together with onions, and once a roast kid, which cannot have rolled. The constable saw nothing. On the third day I found the widow who keeps the oven sitting on the wrong side of the line with a boy's head in her lap, and when I told her that she must now stay there forty days she said that it would be a rest. I have ruled that the line bends at that place.

      I record also, as it may interest the authorities, that I never saw people eat oranges in such a manner. They ate the peel. Those who could not bite had them squeezed into their mouths, and lay with their eyes shut and the tears running into their ears. Men who were carried up the sand on the Sunday walked down it on the Friday. Our own physician, who has not been able to attend because of a cold, tells me that fruit is most dangerous to a weakened stomach and that they will pay for it later.

      They mean to sail tomorrow, though I have told them that they are not fit, and that neither is what they are sailing in. I have given them a clean bill. The form says that the whole company enjoys perfect health, and as it is printed I could not alter it, but I have added the words considering everything. The awning is to be burnt and the sand raked. My fee is two reals for each vessel, and I wish it noted that on this occasion I was unable to find the bowl.
    es: |
      Soy guarda de sanidad de esta isla, oficio que tengo junto con los de capitán del puerto y veedor de quesos. Mi instrucción es salir a todo navío que llegue, preguntarle a distancia de dos remos de dónde viene y si están todos buenos, y recibir sus papeles en una caña hendida y pasarlos por vinagre. En once años la respuesta a la segunda pregunta ha sido siempre que sí. No estaba, pues, prevenido cuando, el quince de este mes, se asomó un viejo a la borda de una especie de ruina flotante y dijo: no.

      Preguntado de dónde venían, dijo que de aquí. Le advertí que no era ocasión de burlas, y respondió que habían hecho aguada en esta isla dos años y medio antes, y que yo les había cobrado de más por el uso del camino. Entonces lo reconocí. Preguntado en qué puertos habían tocado después, nombró varios que no están en mi tabla de lugares sospechosos ni en la de los limpios. La ordenanza no dispone nada para un navío que ha estado en todas partes. Resolví tratarlo como venido de Levante.

      El que los manda quería también apartar a su gente del pueblo, por razones suyas, y así nos concertamos fácilmente. Se trazó con un arado una raya en la playa, desde las peñas hasta el arroyo, y se armó un toldo de la parte de la mar. De la parte de tierra se sentó mi alguacil con una ballesta. Lo que había de pasar se dejaba en la raya, y el que lo daba se retiraba diez pasos, y el dinero se echaba en una escudilla de vinagre. Al segundo día el viento había borrado la raya, pero todos sabíamos por dónde iba.

      Requerí a su cirujano que declarase cuantos casos atendiera durante la estancia, fuera del mal general de las encías, que tienen casi todos y que él jura que no se pega. Me los voceaba cada tarde. Los pacientes, viendo a un hombre con pluma, dieron entonces en vocear lo que habían prometido por su salud, deseosos de que constase en tierra firme por si todavía se iban a pique. No es cosa de mi oficio, pero no callaban, y lo escribí también.

      {register}

      Cotejados los casos del cirujano con las señales de pestilencia que trae mi instrucción, no hallo ninguna. Hice que cada hombre alzase los brazos y se bajase los calzones a la distancia debida, y reconocí ingles y sobacos con ayuda de un niño de buena vista. No hay allí bultos; apenas hay allí cosa alguna. Es mi parecer que lo que padece esta gente es haber ido muy lejos, y que no hay peligro de que cunda entre los vecinos, que no van a ninguna parte.

      Debo dar cuenta de algunas irregularidades. La primera noche personas desconocidas echaron a rodar playa abajo cantidad de naranjas, y lo mismo todas las noches siguientes, con cebollas, y una vez un cabrito asado, que no pudo rodar. El alguacil no vio nada. Al tercer día hallé a la viuda del horno sentada del lado indebido de la raya, con la cabeza de un paje en el regazo, y cuando le dije que ahora tendría que quedarse allí cuarenta días contestó que así descansaría. He dispuesto que en ese punto la raya hace una curva.

      Anoto también, por si interesa a la superioridad, que nunca vi comer naranjas de tal manera. Se comían la cáscara. A los que no podían morder se las exprimían en la boca, y se quedaban con los ojos cerrados y las lágrimas corriéndoles hasta las orejas. Hombres que subieron por la arena en brazos el domingo la bajaron andando el viernes. Nuestro médico, que no ha podido acudir por estar acatarrado, me dice que la fruta es peligrosísima para un estómago debilitado y que ya lo pagarán.

      Piensan zarpar mañana, aunque les he dicho que no están para ello, ni lo está aquello en que navegan. Les he dado patente limpia. El formulario dice que toda la compañía goza de perfecta salud, y como viene impreso no he podido mudarlo, pero he añadido las palabras dentro de lo que cabe. El toldo se quemará y se rastrillará la arena. Mis derechos son dos reales por navío, y deseo que conste que en esta ocasión no fui capaz de encontrar la escudilla.
- role: routine
  kind: {en: account, es: cuenta}
  date: 1534-11-02
  days: 60
  register: vows
  title: {en: "A sacristan's note of offerings owed for recovered health", es: "Nota de un sacristán sobre las ofrendas debidas por la salud recobrada"}
  summary:
    en: What the seamen pledged from their pallets, and how the pledges are being honoured at the hermitage.
    es: Lo que prometieron los marineros desde sus jergones y cómo se va cumpliendo en la ermita.
  text:
    en: |
      To the steward of the hermitage of Our Lady of the Bar, from its sacristan, who asks for a ladder. You have wished to know why the receipts in wax are so much greater this year while those in money are no better, and why I have spent eleven maravedís on nails. The reason in both cases is the men from the long voyage. They began coming in May, as soon as the hospital let them out, and I have not had a quiet afternoon since, nor a bare piece of wall.

      The friar who sailed with them kept a book of all that they promised when they lay ill, and a copy has been lodged with me, as most of it falls due here or can be paid here by arrangement. I have had the care of vows for twenty-six years, and I reckon as a rule on collecting one in five. A man in a gale will promise a silver lamp, and on the quay it is a tin one, and by the time he has climbed our hill he feels that Our Lady would not wish him to be extravagant. I expected the same of these, and made no preparations.

      They have paid everything. They pay before they have paid their landladies. Their wages are still held up by the lawyers, and I know for a fact that some have borrowed at interest to do it, and that one sold his bed. They bring their own scales to see that the candle is not under weight. When I told one of them that a smaller would do, he looked at me in such a way that I went and dusted something. And when they have finished with their own they take out a bit of knotted string and start on those of the dead.

      Here is the part of the list that I have been working through since September. The name is that of the man who made the promise, and you are not to suppose that it is always he who comes. Those that concern other shrines or private persons I only witness and tick off.

      {register}

      The legs are the chief difficulty. We had about thirty pairs before, the accumulation of a century, and they hung very decently on the north side. Now they have gone round the corner and over the door, and in the hot weather those nearest the lamps began to lengthen. It is the custom to melt down the old ones to make room, but these people come back to visit theirs, and know them, and bring their families. I have begun on the rafters. That is the reason for the ladder, the present one having been my predecessor's, and the cause of the vacancy.

      Some of the promises have given trouble in the performing. The one who was to come barefoot from the quay has no toes, and doubted whether it counted. A man who had vowed his weight in wheat has since doubled, and insisted on paying at the new weight, although the book is clear. There was a baker who refused to be repaid a debt, saying that he had told the story of it for so many years that he would miss it. And I have had three birds let go inside the building, where they still are.

      They do not pray much, that I can see. They hang the thing up, and step back, and stand with their caps in their hands and their feet apart, swaying a little. Often two or three come at the same hour without having arranged it, and they do not greet each other, but sit on the same bench. One asked me whether he might leave an orange. I said that it was not usual, and he said no, he supposed not, and left it. There are generally five or six on the step of the altar now, and I give them to the school on Saturdays.

      The painted boards are another matter. There is only one man in the town who does them, and he has only one sea and one bed, so that all the sufferers appear to have been ill in the same room. They bring them back to him to have the legs made worse.

      Today being All Souls, they came all together, and asked me to read out the whole list, the paid and the unpaid, with the names. It took until the candles were half down. At each name somebody said Here, whether the man was or not. I have read a great many lists in this place and have a good carrying voice, and I cannot account for having had to stop twice. The ladder should be of fourteen rungs, and chestnut if possible. I can get it from my cousin for less than you would think.
    es: |
      Al mayordomo de la ermita de Nuestra Señora de la Barra, de su sacristán, que pide una escalera. Ha querido saber vuestra merced por qué este año entra tanta más cera sin que entre más dinero, y por qué he gastado once maravedís en clavos. La razón de lo uno y de lo otro son los hombres del viaje largo. Empezaron a venir en mayo, en cuanto los soltó el hospital, y desde entonces no he tenido una tarde tranquila ni un palmo de pared desnuda.

      El fraile que fue con ellos llevó un libro de cuanto prometieron estando malos, y se me ha depositado un traslado, porque lo más vence aquí o puede pagarse aquí por concierto. Hace veintiséis años que tengo a mi cargo los votos, y por regla cuento con cobrar uno de cada cinco. El hombre, en el temporal, promete una lámpara de plata, y en el muelle ya es de hojalata, y cuando acaba de subir nuestra cuesta siente que Nuestra Señora no querría verlo derrochar. Lo mismo esperaba de estos, y no hice prevención.

      Lo han pagado todo. Pagan antes que a sus patronas. Tienen todavía el sueldo detenido por los letrados, y me consta que algunos han tomado dinero a logro para ello, y que uno vendió la cama. Traen su propia romana para ver que el cirio no esté falto. A uno le dije que bastaría con otro más pequeño, y me miró de tal modo que me fui a quitarle el polvo a algo. Y cuando han acabado con lo suyo sacan un cordelillo de nudos y empiezan con lo de los muertos.

      Esta es la parte de la lista que vengo despachando desde septiembre. El nombre es el de quien hizo la promesa, y no ha de pensarse que sea siempre él quien viene. Las que tocan a otros santuarios o a particulares solo las atestiguo y las punteo.

      {register}

      La mayor dificultad son las piernas. Teníamos antes unos treinta pares, juntados en un siglo, y colgaban muy decentemente en el lado del norte. Ahora han doblado la esquina y pasan por encima de la puerta, y con los calores las más cercanas a las lámparas empezaron a alargarse. Es costumbre fundir las viejas para hacer sitio, pero esta gente vuelve a visitar las suyas, y las conoce, y trae a la familia. He empezado con las vigas. De ahí lo de la escalera, pues la que hay fue de mi antecesor, y causa de la vacante.

      Algunas promesas han dado que hacer al cumplirse. El que había de venir descalzo desde el muelle no tiene dedos en los pies, y dudaba si valía. Uno que ofreció su peso en trigo ha doblado desde entonces, y se empeñó en pagar por el peso nuevo, aunque el libro está claro. Hubo un panadero que no quiso cobrar una deuda, diciendo que llevaba tantos años contándola que la echaría de menos. Y me han soltado tres pájaros dentro del edificio, donde siguen.

      No rezan mucho, que yo vea. Cuelgan la cosa, dan un paso atrás y se quedan con el bonete en la mano y los pies separados, meciéndose un poco. A menudo vienen dos o tres a la misma hora sin haberse concertado, y no se saludan, pero se sientan en el mismo banco. Uno me preguntó si podía dejar una naranja. Le dije que no era costumbre, y dijo que no, que ya se lo figuraba, y la dejó. Ahora suele haber cinco o seis en la grada del altar, y los sábados se las doy a la escuela.

      Las tablas pintadas son otro cantar. No hay en la villa más que uno que las haga, y no tiene más que una mar y una cama, de modo que todos los dolientes parecen haber estado malos en el mismo cuarto. Se las devuelven para que les ponga peor las piernas.

      Hoy, por ser día de Difuntos, vinieron todos juntos y me pidieron que leyese en alto la lista entera, lo pagado y lo por pagar, con los nombres. Duró hasta mediarse las velas. A cada nombre alguien decía presente, lo estuviera el hombre o no. He leído muchas listas en este lugar y tengo buena voz, y no me explico que tuviera que pararme dos veces. La escalera ha de ser de catorce peldaños, y de castaño a ser posible. Puedo sacársela a mi primo por menos de lo que vuestra merced piensa.
- role: routine
  kind: {en: will, es: testamento}
  date: 1536-03-14
  days: 30
  register: drugs
  title: {en: "Gift of the surgeon's chest and instruments to his pupil", es: "Donación del arca y la herramienta del cirujano a su discípulo"}
  summary:
    en: Maese Yáñez gives up his practice and hands on his remedies, with some counsel.
    es: Maese Yáñez deja el oficio y traspasa sus remedios, con algunos consejos.
  text:
    en: |
      Know all who see this that I, Maese Yáñez, surgeon, formerly of the King's fleet and now of the room over the chandler's, being sound in mind and in very little else, give and make over to my pupil, who was once a crossbowman and passed his examination last Tuesday, my chest with all that is in it. I do this in my lifetime because my hands have begun to shake, and because I should like to be there to see that he does not put the trays back in the wrong order.

      I give him the lancets, of which there are four, in a case made from a boot. I give him the saw, the two irons, the probe, the pincers for teeth and the syringe. I give him the chisel, which properly belongs to Juan de Lezama, who has said that he does not want it back. The scissors I do not give. I have dropped them off the end of the mole, and if he needs a pair for gums he is to buy new ones, and I hope that they may rust in the shop before he does.

      The chest itself has been round the world and has been under water twice. It has a burn on the lid from the winter quarters, and a row of small notches along the back edge, which he is not to plane off and need not count. The lock has never worked since a certain night when somebody broke it to get at the conserve of violets. I knew who it was and he is dead, and it did him no good, and I have always been glad that he had it.

      I have had the pots filled again at my own cost by Cristóbal Almonte, who would take only half, on account of a drawing that I brought him. The notary requires that they be listed, and so here they are, for the last time in my life, I trust.

      {register}

      Of all these he will find that about six do something. I could tell him which, but he would not believe me, and it is right that a young man should have a period of hope. The poppy is the best, and he should be mean with it early so as to be generous at the end. For the rest, let him keep wounds clean and leave them alone, set bones at once, and never cut on a rolling deck what can wait for a harbour. Let him bleed when the patient insists, and then take as little as will colour the basin. I did not always do so.

      If he goes to sea, as I am afraid he means to, he is to walk up the stream himself and see where the casks are filled. He is to spend his own wages, if nobody else will, on onions, oranges and lemons, and get more wherever the anchor drops, and give them raw. I have written this to the Council three times, and have had a reply thanking me for my zeal. It will be found out some day by a person with a degree, and I only ask that in the meantime it should be done by a person without one.

      I give him also my books of cases, five in number. He will see that in the first I wrote what the disease was, and in the last only what I saw, and he may take that for the whole of what I learned. He is to keep such a book himself and to put in the ones that go wrong, on the same day, before he has had time to find the reason why it was not his fault. He is to learn the name of every man before he needs to. It is very awkward to have to ask it afterwards.

      He will be asked, as I am, what it was like, generally at dinner and by someone who is helping himself to the salad. I advise him to have a short story ready about a monkey. I have used the same one for two years, and it has given satisfaction, and he may have that too, as I do not expect to be dining out much longer. There was no monkey, but he will find that he comes to remember it.

      The conditions of this gift are two. He shall attend without charge any man who sailed with us, for whatever complaint, including those who have nothing the matter and come at night and only want to sit. And each Christmas he shall collect on my behalf the hens that were promised me, and shall take them back to the givers the next morning by another door, as I have done, since they cannot afford them and would be hurt to be let off. He has accepted, and I have handed him the key, which as I say is of no use.
    es: |
      Sepan cuantos esta vieren que yo, maese Yáñez, cirujano, antes de la armada del rey y ahora del cuarto de encima de la cerería, estando sano del juicio y de muy poco más, doy y traspaso a mi discípulo, que fue ballestero y salió examinado el martes pasado, mi arca con todo lo que contiene. Lo hago en vida porque han empezado a temblarme las manos, y porque quiero estar delante para ver que no vuelve a poner las bandejas en el orden que no es.

      Le doy las lancetas, que son cuatro, en un estuche hecho de una bota. Le doy la sierra, los dos cauterios, la tienta, el gatillo de las muelas y la jeringa. Le doy el escoplo, que en rigor es de Juan de Lezama, quien ha dicho que no lo quiere de vuelta. Las tijeras no se las doy. Las he tirado desde la punta del muelle, y si necesita unas para encías, que las compre nuevas, y ojalá se oxiden en la tienda antes de que le hagan falta.

      El arca ha dado la vuelta al mundo y ha estado dos veces debajo del agua. Tiene en la tapa una quemadura de la invernada, y por el canto de atrás una hilera de muescas pequeñas, que no ha de cepillar ni tiene por qué contar. La cerradura no sirve desde cierta noche en que alguien la forzó para llegar a la conserva de violetas. Supe quién fue, y está muerto, y no le aprovechó, y siempre me he alegrado de que se la comiera.

      He hecho llenar de nuevo los botes a mi costa en casa de Cristóbal Almonte, que no quiso cobrar más que la mitad, por razón de un dibujo que le traje. El escribano exige que se pongan en lista, y aquí van, confío que por última vez en mi vida.

      {register}

      De todas ellas hallará que unas seis hacen algo. Podría decirle cuáles, pero no me creería, y es justo que un mozo tenga su temporada de esperanza. La mejor es la adormidera, y debe ser tacaño con ella al principio para poder ser largo al final. Por lo demás, tenga limpias las heridas y déjelas en paz, concierte los huesos en seguida y no corte nunca con balances lo que pueda esperar a puerto. Sangre cuando el paciente se empeñe, y saque entonces lo justo para teñir la bacía. Yo no siempre lo hice así.

      Si se embarca, como me temo que piensa, ha de subir él mismo arroyo arriba a ver dónde se llenan las pipas. Ha de gastar su propio sueldo, si otro no quiere, en cebollas, naranjas y limones, y procurarse más dondequiera que caiga el ancla, y darlos crudos. Tres veces lo he escrito al Consejo, y he tenido una respuesta agradeciéndome el celo. Algún día lo descubrirá una persona con grado, y solo pido que entretanto lo vaya haciendo una persona sin él.

      Le doy también mis libros de casos, que son cinco. Verá que en el primero escribía qué mal era, y en el último solo lo que veía, y puede tomar eso por todo cuanto aprendí. Ha de llevar él un libro igual y poner los que salen mal, el mismo día, antes de haber tenido tiempo de hallar la razón por la que no fue culpa suya. Ha de aprenderse el nombre de cada hombre antes de necesitarlo. Es muy embarazoso tener que preguntarlo después.

      Le preguntarán, como a mí, cómo fue aquello, por lo común en la mesa y mientras el que pregunta se sirve ensalada. Le aconsejo que tenga preparado un cuento corto sobre un mono. Yo llevo dos años usando el mismo, y ha dado satisfacción, y puede quedárselo también, pues no espero comer fuera mucho más tiempo. No hubo tal mono, pero verá que acaba acordándose de él.

      Las condiciones de esta donación son dos. Asistirá de balde a cualquiera de los que navegaron con nosotros, por el mal que sea, incluidos los que no tienen nada y vienen de noche y solo quieren estarse sentados. Y cada Navidad cobrará en mi nombre las gallinas que me fueron prometidas, y a la mañana siguiente se las devolverá a sus dueños por otra puerta, como he hecho yo, porque no pueden permitírselas y les dolería que se las perdonasen. Ha aceptado, y le he entregado la llave, que, como digo, no sirve.
