- role: routine
  kind: {en: ledger, es: libro de cuentas}
  date: 1531-08-13
  days: 35
  register: accounts
  title: {en: "A lodging-house keeper's claim on the sailors' pay", es: "Reclamación de una posadera sobre la paga de los marineros"}
  summary:
    en: Marina la Roja presents what she laid out for her lodgers, on the eve of their departure.
    es: Marina la Roja presenta lo que adelantó por sus huéspedes, la víspera de la partida.
  text:
    en: |
      Marina Gómez, called la Roja, who keeps the house at the sign of the Lantern behind the rope walk, kisses the treasurer's hands and says that she has been sent from one window of his office to another since Monday, and that the vessels go tomorrow, and that she is now going to sit on his stairs until this is entered. She has brought her dinner. The person writing for her is her nephew, who is studying for the Church and has been told to put it down as she says it.

      She has had men of the fleet in her house since Easter, four to a bed and the rest in the loft, and for the bed and the soup she has been paid, more or less. It is not that. It is that they come from the country with nothing, and are handed a list of what a sailor must have, and do not know a blanket from a fishing net; and if they go to the stalls alone they come back with a painted dagger and no shoes. So she has gone with them, and has fetched things for them from the King's chest and elsewhere, and has stood surety.

      She cannot write, but she has a wall, and each man has his own place on it, with a sign that she knows him by and strokes in charcoal. The nephew has spent two days turning the wall into what follows. Every man named has been before the clerk and owned the debt, some of them weeping, though that was late in the evening. She asks that it be charged against their wages and paid to her now, or when they return, or in any case some time.

      {register}

      It has been said at one of the windows that women of her trade make sailors drunk and sell them to the masters. She knows who said it and she knew his mother. There are such houses, and she can give the treasurer the addresses if he does not have them already. In hers the door is barred at the curfew, there is a holy picture on each floor, and no man has ever been carried aboard from it senseless, except one who asked her beforehand to arrange it so, as he did not think that he could go otherwise.

      She declares also what she holds in deposit, so that no one may say afterwards that she kept it quiet. She has eleven bundles of shore clothes, a crossbow, a set of shoemaker's lasts, a goldfinch, and a number of letters which are to be sent if she hears a certain thing and burnt if she does not. She charges nothing for keeping these. She has bundles in the same loft from the fleet before last, and turns them every spring with lavender, although she knows quite well.

      She has given each of her own lodgers a string of garlic and a piece of advice, which is to make friends with the cook and stay away from gentlemen. These are not in the account. Nor is the window that was broken on the night of the muster, nor the candle that she has ordered at Our Lady of the Mole, which is as thick as her arm and is calculated to last until Advent, when she will see about another.

      The clerk has told her that if a man dies owing more than he has earned, the loss is hers. She says that she was in this business before the clerk was weaned. She has reckoned on losing a third, as she always does, and if she wanted a safe living she would have taken in canons. But she has looked these over at her table for four months, and has heard how much biscuit is going aboard, and she would like to know, just between herself and the treasurer, whether a third is enough.

      There is one who is not on the list, and she wishes to explain why. He is a boy from the mountains who came in May with his feet tied up in rags, and has been sleeping in the woodshed and drawing her water. She has fitted him out from top to toe with what belonged to her own Julián, who went in the fleet before last and was much the same size. If the clerk has a leaf for this boy, he is to put nothing on the left side of it. She only asks that someone tell the master that he walks in his sleep, and had better not be put near the rail.

      She does not sign, and makes her mark, which is a lantern. The nephew adds on his own account that his aunt has not slept for three nights and has been baking, and that if the treasurer could see his way to entering the claim before the evening bell, she would be in time to get down to the mole with the baskets.
    es: |
      Marina Gómez, llamada la Roja, que tiene la posada del Farol a espaldas de la cordelería, besa las manos del tesorero y dice que desde el lunes la traen de una ventanilla a otra de su oficio, y que las naos se van mañana, y que ahora piensa sentarse en su escalera hasta que esto quede asentado. Se ha traído la comida. Quien escribe por ella es su sobrino, que estudia para la Iglesia y tiene orden de ponerlo tal como ella lo dice.

      Ha tenido en casa gente de la armada desde Pascua, cuatro por cama y los demás en el sobrado, y la cama y la sopa se las han pagado, más o menos. No es eso. Es que llegan del campo sin nada, y les dan una lista de lo que ha de tener un marinero, y no distinguen una manta de una red; y si van solos a los puestos vuelven con un puñal pintado y sin zapatos. Así que ha ido ella con ellos, y les ha sacado cosas del arca del Rey y de otras partes, y ha salido fiadora.

      No sabe escribir, pero tiene una pared, y en ella cada hombre su sitio, con un signo por el que lo conoce y rayas de carbón. El sobrino ha gastado dos días en trasladar la pared a lo que sigue. Todos los nombrados han ido ante el escribiente y han reconocido la deuda, algunos llorando, aunque eso fue ya entrada la noche. Pide que se les cargue en el sueldo y se le pague a ella ahora, o cuando vuelvan, o en todo caso alguna vez.

      {register}

      En una de las ventanillas se ha dicho que las de su oficio emborrachan a los marineros y se los venden a los maestres. Ella sabe quién lo dijo, y conoció a su madre. Casas de esas hay, y puede darle las señas al tesorero si no las tiene ya. En la suya se atranca la puerta a la queda, hay una estampa en cada piso y jamás se ha llevado de ella a bordo a un hombre sin sentido, salvo uno que le pidió de antemano que lo dispusiera así, porque de otro modo no se veía capaz de ir.

      Declara también lo que tiene en depósito, para que nadie diga luego que se lo calló. Tiene once hatos de ropa de tierra, una ballesta, un juego de hormas de zapatero, un jilguero y unas cuantas cartas que se han de enviar si oye cierta cosa y quemar si no la oye. Por guardarlo no cobra nada. En el mismo sobrado tiene hatos de la armada anterior a la pasada, y cada primavera les da la vuelta y les pone espliego, aunque bien sabe ella lo que hay.

      A cada uno de sus huéspedes le ha dado una ristra de ajos y un consejo, que es hacerse amigo del cocinero y apartarse de los caballeros. Esto no va en la cuenta. Tampoco va la ventana que se rompió la noche del alarde, ni el cirio que ha encargado en Nuestra Señora del Muelle, que es gordo como su brazo y está calculado para durar hasta el Adviento, y entonces ya verá de poner otro.

      El escribiente le ha dicho que si uno muere debiendo más de lo ganado, la pérdida es de ella. Responde que ya estaba en este trato antes de que destetaran al escribiente. Cuenta con perder un tercio, como siempre, y si quisiera vivir sobre seguro hospedaría canónigos. Pero lleva cuatro meses mirando a estos en su mesa, y ha oído cuánto bizcocho se embarca, y querría saber, aquí entre ella y el tesorero, si con un tercio basta.

      Hay uno que no va en la lista, y quiere explicar por qué. Es un muchacho de la sierra que llegó en mayo con los pies liados en trapos, y ha estado durmiendo en la leñera y sacándole el agua. Lo ha vestido de arriba abajo con lo que fue de su Julián, que se marchó en la armada anterior a la pasada y venía a ser de la misma talla. Si el escribiente tiene hoja para este muchacho, que no le ponga nada en el lado izquierdo. Solo pide que alguien le diga al maestre que anda dormido, y que será mejor no acostarlo cerca de la borda.

      No firma, y pone su señal, que es un farol. El sobrino añade por su cuenta que su tía lleva tres noches sin dormir y ha estado amasando, y que si el tesorero tuviese a bien asentar la reclamación antes del toque de oración, aún llegaría a tiempo de bajar al muelle con las cestas.
- role: routine
  kind: {en: report, es: informe}
  date: 1532-01-31
  days: 33
  register: faults
  title: {en: "The master gunner's complaint of his pupils", es: "Queja del condestable sobre sus aprendices"}
  summary:
    en: A Flemish gunner describes the drilling of sailors at the guns, and their misconduct.
    es: Un artillero flamenco describe la instrucción de los marineros en las piezas y su mala conducta.
  text:
    en: |
      Hans of Bruges, master gunner, to the captain-general. The clerk will put my Castilian in order. Your worship commanded, when we left the bay of the parrots, that I should make gunners out of sailors, so that if I and my mates are killed the pieces will not be merely ballast. I have now been at it a month, going from vessel to vessel when the sea permits. I have served three princes and taught the art to Swiss, and I wish to say that I was happy then and did not know it.

      A gunner should be sober, silent and slow. He should love his piece and be a little afraid of her. The sailor is the contrary in everything: he does all things at a run, shouting, and he believes that whatever does not work should be hit. I explain that the powder is of three substances which are enemies and have been persuaded to lie down together, and that one must not wake them. They nod. Then I turn round and one is scraping out the chamber with an iron spoon.

      Since there is no powder to spare we exercise with sand. I have reduced the business to twelve motions, each with its word, and they are to say the word aloud as they do it. They have made of my twelve words a song, with other words between that I did not put. I would forbid it, but I have observed that when they sing they do not leave out the sponge, and the sponge is the difference between a gunner with two arms and the other kind.

      Your worship gave me power to note the faults of the men under instruction, of whatever sort, and to have them corrected by the constable. I have noted them. It will be seen that few have to do with the guns, because at the guns I am watching. It is the rest of the day that shows me to whom I may give a lighted match, and I ask you to read this and tell me to whom you would give it.

      {register}

      On the feast of Saint Sebastian I was allowed five true charges, and an empty cask was put over for a mark. The first shot went I do not know where. The second passed through our own spritsail. At the third the man shut his eyes and called on his mother, and hit the cask so exactly that nothing was left to shoot at, and he has been insufferable since and gives advice. The other two charges I took back to the magazine and sat with them for a while.

      I will be just. There are four or five who have the gift, and they are not those whom I expected. The best is a swineherd from the mountains, who is used to large, dangerous creatures that must be approached from the side. He speaks to the falconet in a low voice and has never once stood behind her. Another is a page, too small to lift the chamber, who has understood without being told why one aims on the rise of the wave. I should like to have these two for myself, and will give in exchange any six.

      I must also speak of my own people, the Flemings, who are mocked for their speech and are called butter-eaters, although none of us has seen butter since August. We bear it. But it has become a custom to ask us to pronounce certain words, for the amusement of the company, and my mate Cornelis, who is a master of his guild and has a house with glass windows, has been made to say the word for parsley some two hundred times. He is a patient man, but he has the key of the powder.

      In the Garza I have had a different difficulty. There the pupils are not sailors but Captain Salcedo's own gentlemen and servants, who asked for the lessons themselves, and are punctual, and never sing. They wished to know how quickly a piece can be brought from one side to the other, and how low it can be pointed, as for instance at a boat. I was pleased at first to be asked intelligent questions. I have been thinking since that we are not likely to meet many boats in this part of the world except our own, but I am a foreigner and may have missed something.

      The weather is growing heavy and the pilot does not like the look of the south, so I have stopped the school, drawn the charges and put double lashings on everything. If we meet an enemy, I can now promise that the guns will go off, and for the most part outward. More than that I cannot promise before Easter. I kiss your worship's hands with what remains of my eyebrows.
    es: |
      Hans de Brujas, condestable, al capitán general. El amanuense pondrá en orden mi castellano. Mandó vuestra merced, al salir de la bahía de los loros, que hiciese artilleros de los marineros, para que si nos matan a mí y a mis ayudantes las piezas no queden en puro lastre. Llevo en ello un mes, pasando de nao en nao cuando la mar lo consiente. He servido a tres príncipes y he enseñado el arte a suizos, y quiero decir que entonces era feliz y no lo sabía.

      El artillero ha de ser sobrio, callado y lento. Ha de querer a su pieza y tenerle un poco de miedo. El marinero es en todo lo contrario: todo lo hace corriendo y a voces, y cree que a lo que no funciona hay que pegarle. Les explico que la pólvora es de tres sustancias enemigas a las que se ha persuadido de acostarse juntas, y que no hay que despertarlas. Dicen que sí con la cabeza. Luego me vuelvo, y ya está uno rascando la recámara con una cuchara de hierro.

      Como no sobra pólvora, nos ejercitamos con arena. He reducido el negocio a doce movimientos, cada uno con su voz, y han de decirla en alto al hacerlo. De mis doce voces han sacado una canción, con otras palabras en medio que yo no puse. La prohibiría, pero he observado que cuando cantan no se saltan la lanada, y la lanada es la diferencia entre un artillero con dos brazos y uno de la otra clase.

      Me dio vuestra merced facultad para apuntar las faltas de los que aprenden, de cualquier género que fuesen, y hacerlas corregir por el alguacil. Las he apuntado. Se verá que pocas tocan a las piezas, porque en las piezas estoy yo mirando. Es el resto del día el que me enseña a quién puedo dar una mecha encendida, y le ruego que lea esto y me diga a quién se la daría.

      {register}

      El día de San Sebastián se me concedieron cinco cargas de verdad, y se echó al agua una pipa vacía por blanco. El primer tiro fue no sé adónde. El segundo atravesó nuestra propia cebadera. En el tercero el hombre cerró los ojos y llamó a su madre, y acertó a la pipa tan de lleno que no quedó a qué tirar, y desde entonces está insufrible y da consejos. Las otras dos cargas las devolví al pañol y me quedé un rato sentado con ellas.

      Seré justo. Hay cuatro o cinco que tienen el don, y no son los que yo esperaba. El mejor es un porquero de la sierra, acostumbrado a criaturas grandes y peligrosas a las que hay que acercarse de lado. Le habla bajito al falconete y ni una vez se ha puesto detrás. Otro es un paje, muy chico para alzar la recámara, que ha entendido sin que se lo digan por qué se apunta al subir la ola. A estos dos los querría para mí, y doy a cambio seis cualesquiera.

      He de hablar también de los míos, los flamencos, de quienes se burlan por el habla y a quienes llaman mantequeros, aunque ninguno ha visto la manteca desde agosto. Lo sufrimos. Pero se ha hecho costumbre pedirnos que pronunciemos ciertas palabras, para recreo de la compañía, y a mi ayudante Cornelis, que es maestro de su gremio y tiene casa con vidrieras, le han hecho decir perejil unas doscientas veces. Es hombre paciente, pero tiene la llave de la pólvora.

      En la Garza he tenido otra dificultad. Allí los discípulos no son marineros, sino los hidalgos y criados del capitán Salcedo, que pidieron ellos mismos las lecciones, y son puntuales y nunca cantan. Querían saber en cuánto tiempo se pasa una pieza de una banda a otra, y hasta dónde se puede bajar la puntería, como por ejemplo contra un batel. Al principio me holgué de oír preguntas discretas. Después he pensado que en esta parte del mundo no hemos de topar muchos bateles fuera de los nuestros, pero soy extranjero y algo se me habrá escapado.

      El tiempo se va cargando y al piloto no le gusta la cara del sur, de modo que he cerrado la escuela, he sacado las cargas y he puesto trincas dobles a todo. Si topamos enemigo, puedo ya prometer que las piezas dispararán, y las más hacia fuera. Otra cosa no puedo prometer antes de Pascua. Beso las manos de vuestra merced con lo que me queda de cejas.
- role: routine
  kind: {en: safe conduct, es: salvoconducto}
  date: 1533-03-08
  register: roll
  title: {en: "List of hands allowed ashore, for the harbour master of Tamarán", es: "Lista de los que pueden bajar a tierra, para el guarda del puerto de Tamarán"}
  summary:
    en: Simón Malaq describes the sailors for the gatekeepers, and teaches them the manners of the island.
    es: Simón Malaq describe a los marineros para los porteros y les enseña los modales de la isla.
  text:
    en: |
      I, Simón Malaq, have written this paper twice, once in the letters of the island for the officer who keeps the water gate, and once in Castilian so that the commander may know what I have said. The officer asked for it. He is answerable to Datu Ranggi for every stranger inside the fence after dark, and he complained to me, with many apologies, that he cannot tell us apart. He says that we are all hair from the eyes down, all the colour of a boiled prawn, and all called Señor.

      I proposed that each should carry a tally, but they lent them to one another. I then took the old muster and read him the marks, and he was delighted, and said that it was the first sensible thing that he had heard of our nation. He has had his gatekeepers learn them as a kind of chant. Thus a man who comes to the gate may find his cap lifted, his ear turned over or his toes counted, and he is not to take it ill. I have had to correct the marks in places, since no one has the teeth that he set out with.

      Those listed are the ones whom the surgeon finds able to walk as far as the market and the constable thinks likely to walk back. They may land by turns, a third each day, from the morning drum to the evening drum. The ages are as they gave them to me, and I pass them on without remark, although the officer, on being shown a man of five and twenty, asked respectfully how many grandchildren he had.

      {register}

      Now the rules, which I have told to each and tell again. Take off your shoes, if you have any, at the foot of a ladder. Do not touch anyone's head, not even a child's, however it invites you. Give and take with the right hand. Do not point with the foot, nor step over a person who is lying down, nor over his fishing line. If you are offered a leaf with a nut in it, chew it and look grateful; your spittle will turn red, and you are not dying, and need not send for Fray Anselmo as two have done.

      You are to wash. I know what is thought about this at home, but the people here go into the river twice a day and have asked me privately whether we are under a vow. There is a place set aside for us, downstream. Do not go to the place upstream, where the women are, not even by mistake; the mistake has been made so many times now that it is no longer believed. Do not ask for pork, and do not explain to anyone why his religion is false until you can at least ask him the way to the well.

      I have taught everyone ten words: water, rice, how much, too dear, thank you, friend, pardon, I am lost, it hurts here, and no. I find that they have learnt a number of others without me. I beg them not to use these before old ladies until they have checked them with me, for the boys at the landing place think it a fine joke to teach a Castilian that a certain phrase means good morning, and the boatswain has been saying it to the Datu's uncle for a week.

      The men ask me whether I am home. I am not; my own shore is forty days farther on, and the speech here is to mine as Portuguese is to theirs. But the rain smells the same, and the first evening I heard a woman calling in her hens with the very sound that my mother used, and I had to sit down on a canoe. The islanders take me for a Castilian who has been well taught. The Castilians have always taken me for one of these. I get on with both, and eat alone.

      As to eating, go slowly. You have been starved, and these people are hospitable, and think it a shame to them if a guest leaves off while he can still breathe. Leave a little rice on the leaf, for a clean leaf is a request for more. The great thorny fruit that smells like a bilge is not an insult and has not gone bad. The drink that is drawn from the palm is milk in the morning, wine at noon and a fight by evening, and I advise the morning.

      The officer has put his seal to his copy and asks me to say that the guests are welcome, that he is sorry for the death of their great man, and that he hopes they will soon be fatter. He asks also that whoever has been teaching the market children to play at dice will now teach them how to stop.
    es: |
      Yo, Simón Malaq, he escrito este papel dos veces, una en las letras de la isla para el oficial que guarda la puerta del agua, y otra en castellano para que el jefe sepa lo que he dicho. Lo pidió el oficial. Responde ante Datu Ranggi de todo forastero que quede de noche dentro de la cerca, y se me quejó, con muchas disculpas, de que no nos distingue. Dice que todos somos pelo de los ojos abajo, todos de color de camarón cocido, y que todos nos llamamos Señor.

      Propuse que cada uno llevase una tarja, pero se las prestaban. Tomé entonces el alarde viejo y le leí las señas, y quedó encantado, y dijo que era la primera cosa de juicio que oía de nuestra nación. Se las ha hecho aprender a sus porteros como una cantilena. Así, al que llegue a la puerta puede que le alcen el bonete, le vuelvan la oreja o le cuenten los dedos de los pies, y no ha de tomarlo a mal. He tenido que enmendar algunas señas, porque nadie tiene los dientes con que salió.

      Los de la lista son aquellos que el cirujano halla capaces de andar hasta el mercado y el alguacil cree dispuestos a desandarlo. Podrán bajar por turno, un tercio cada día, desde el tambor de la mañana hasta el de la tarde. Las edades son las que ellos me dieron, y las traslado sin comentario, aunque el oficial, al mostrarle a uno de veinticinco años, preguntó con respeto cuántos nietos tenía.

      {register}

      Ahora las reglas, que he dicho a cada uno y vuelvo a decir. Quitaos los zapatos, si los tenéis, al pie de la escalera. No toquéis a nadie la cabeza, ni siquiera a un niño, por mucho que convide. Dad y tomad con la derecha. No señaléis con el pie, ni paséis por encima de quien está echado, ni de su sedal. Si os ofrecen una hoja con una nuez dentro, mascadla con cara de gratitud; la saliva se os pondrá colorada, y no os estáis muriendo, ni hay que llamar a Fray Anselmo, como ya han hecho dos.

      Habéis de lavaros. Sé lo que se piensa de esto en Castilla, pero aquí la gente entra en el río dos veces al día y me ha preguntado en secreto si tenemos hecho algún voto. Hay un sitio señalado para nosotros, río abajo. No vayáis al de río arriba, donde están las mujeres, ni aun por equivocación; la equivocación se ha cometido ya tantas veces que nadie la cree. No pidáis tocino, y no expliquéis a nadie por qué es falsa su ley hasta que sepáis al menos preguntarle por dónde se va al pozo.

      A todos he enseñado diez voces: agua, arroz, cuánto, muy caro, gracias, amigo, perdón, me he perdido, aquí me duele y no. Veo que han aprendido otras varias sin mí. Les ruego que no las usen delante de señoras ancianas sin consultármelas, porque los muchachos del embarcadero tienen por gran donaire enseñar a un castellano que cierta frase quiere decir buenos días, y el contramaestre lleva una semana diciéndosela al tío del Datu.

      Me pregunta la gente si estoy en mi tierra. No lo estoy; mi costa queda cuarenta días más allá, y el habla de aquí es a la mía como el portugués a la suya. Pero la lluvia huele igual, y la primera tarde oí a una mujer recoger las gallinas con el mismo sonido que hacía mi madre, y tuve que sentarme en una canoa. Los isleños me toman por un castellano bien enseñado. Los castellanos siempre me han tomado por uno de estos. Con todos me avengo, y como solo.

      En cuanto al comer, id despacio. Venís de pasar hambre, y esta gente es hospitalaria y tiene por afrenta que el huésped lo deje mientras aún puede respirar. Dejad un poco de arroz en la hoja, porque hoja limpia es pedir más. La fruta grande y espinosa que huele a sentina no es un insulto ni está podrida. La bebida que sacan de la palma es leche por la mañana, vino a mediodía y pendencia por la tarde, y yo aconsejo la mañana.

      El oficial ha puesto el sello en su copia y me pide que diga que los huéspedes son bienvenidos, que siente la muerte de su hombre grande y que espera verlos pronto más gordos. Pide también que quien haya enseñado a los niños del mercado a jugar a los dados les enseñe ahora a dejarlo.
- role: routine
  kind: {en: ledger, es: libro de cuentas}
  date: 1533-06-12
  days: 55
  register: accounts
  title: {en: "The letter writer's book of small debts", es: "Libro de deudas menudas del que escribe las cartas"}
  summary:
    en: The notary's clerk brings the men's leaves up to date, and tells what they have him write to their families.
    es: El amanuense del escribano pone al día las hojas de la gente y cuenta lo que le hacen escribir a sus familias.
  text:
    en: |
      My master Tomás Illescas having gone over to Sulaya with the factor, I, Andresico de Paz, his clerk, was told to bring every man's leaf up to date before we put to sea again, and not to blot. I have set up a plank on two baskets under a tree with leaves like shields. The ink is soot and the juice of a cuttlefish, and the paper has to be weighted with stones and inspected for ants. The men come when the heat is off, and squat in a row, and pretend that they happened to be passing.

      For many months nothing was entered at all, because in the great sea no one had the strength to want anything. Now that they have flesh on them they have begun to buy again, and I take it for a better sign than any that the surgeon has. The common chest is filled anew with what was left by the dead and what the sailmakers have run up, so that some articles have been sold three times over, and a man will say that this was so-and-so's cap, and that he was lucky at cards, and take it.

      I read each his leaf aloud, the right side and the left. Most have never had so much owing to them in their lives and ask to hear it again. Then they dispute a needle from two years ago. These are the new charges, all acknowledged; where two men owed each other the same sum I offered to strike out both, but they generally preferred to leave it, saying that it gave each a reason to look after the other.

      {register}

      The other half of my business is letters. I have explained that there is no way of sending them but in the same vessels in which we are going ourselves, so that a man can arrive no later than his letter. They understand this perfectly. They have them put in a different vessel from their own, and I did not see why until the third or fourth, and then I was ashamed to have been so slow. There is now a bag in each of the three, holding the letters of the other two.

      They all begin by hoping that this finds the reader in health, as it leaves the writer, and I have written that for men who had to be carried to the plank. Then they stop and look at me. They have seen mountains of ice, fish that fly and a king who has a man to hold his spittoon, and they ask me to put that the weather has been changeable. What they do want to speak of is the roof, whether it was mended, and the calf, and that the neighbour is not to be allowed to move the boundary stone.

      Some have me write to children whom they have never seen, and we must leave a space for the name. One has dictated the same proposal of marriage to two sisters, to be delivered according to which is still single. One who has nobody asked me to write to the landlady of the Lantern and say that he has the blanket yet. And the big caulker, who frightens me, came after dark and had me put down that he was sorry for what he said at the gate, only that, with no greeting, and he stood over me until it dried.

      I am also asked to write for those who cannot now ask. Their messmates come in twos and threes and tell me what he would have said, and argue about it. It is agreed in all these letters that he died quickly, confessed, and in a bed. I asked Fray Anselmo whether I sinned in writing this so many times, and he said that a clerk is only the pen, and then after a while that I might add that the sun was shining.

      My fee is in the list with the rest, when I have remembered to put it. Many pay me on the spot instead, and I have now a monkey's skull, a shell that the sea can be heard in, as though I needed that, and more bananas than I can get through. The island children stand behind me all day to watch the pen. They believe that I am drawing very small worms, and one of them has brought me a real one, to show me where I am going wrong.

      I have used all the paper that I was given and the backs of the spoiled sheets. I was fourteen when we sailed and had a very fine hand, with flourishes, and my master will find that it has got plainer. I have not written my own letter. I began it, and put that I hoped this found them in health, and then I sat and looked at the plank like all the rest.
    es: |
      Habiendo pasado a Sulaya con el factor mi señor Tomás Illescas, a mí, Andresico de Paz, su amanuense, me dejó mandado poner al día la hoja de cada hombre antes de que volvamos a la mar, y no echar borrones. He armado una tabla sobre dos cestos, bajo un árbol de hojas como adargas. La tinta es de hollín y jugo de jibia, y el papel hay que sujetarlo con piedras y registrarlo por si tiene hormigas. La gente viene cuando afloja el calor, y se pone en cuclillas en fila, y hace como que pasaba por allí.

      En muchos meses no se asentó nada, porque en el mar grande nadie tenía fuerzas para querer cosa alguna. Ahora que han echado carnes han vuelto a comprar, y lo tengo por mejor señal que todas las del cirujano. El arca común se ha llenado otra vez con lo que dejaron los muertos y lo que han cosido los veleros, de modo que hay prendas vendidas tres veces, y dice uno que este bonete fue de fulano, que tenía suerte a los naipes, y se lo lleva.

      A cada cual le leo su hoja, la derecha y la izquierda. A los más no se les ha debido tanto en su vida, y piden oírlo otra vez. Luego discuten una aguja de hace dos años. Estos son los cargos nuevos, todos reconocidos; cuando dos se debían la misma suma ofrecí tachar ambas, pero casi siempre prefirieron dejarlo, diciendo que así cada uno tenía motivo para cuidar del otro.

      {register}

      La otra mitad de mi oficio son las cartas. He explicado que no hay modo de enviarlas sino en las mismas naos en que vamos nosotros, así que nadie puede llegar después que su carta. Lo entienden perfectamente. Las hacen poner en una nao distinta de la suya, y yo no caí en el porqué hasta el tercero o el cuarto, y entonces me dio vergüenza haber sido tan tardo. Ahora hay un saco en cada una de las tres, con las cartas de las otras dos.

      Todos empiezan deseando que al recibo de esta se hallen con salud, como queda el que la envía, y eso lo he escrito por hombres a quienes hubo que traer en brazos hasta la tabla. Luego se paran y me miran. Han visto montes de hielo, peces que vuelan y un rey que tiene quien le sostenga la escupidera, y me piden que ponga que el tiempo ha estado vario. De lo que sí quieren hablar es del tejado, si se arregló, y del becerro, y de que no se le consienta al vecino mover el mojón.

      Algunos me hacen escribir a hijos que no han visto, y hay que dejar un blanco para el nombre. Uno ha dictado la misma petición de mano a dos hermanas, para entregarla según cuál siga soltera. Uno que no tiene a nadie me pidió que escribiese a la posadera del Farol que todavía conserva la manta. Y el calafate grande, que me da miedo, vino de noche y me hizo poner que sentía lo que dijo en el portal, solo eso, sin saludo, y no se me quitó de encima hasta que se secó.

      También me piden que escriba por los que ya no pueden pedirlo. Vienen sus camaradas de dos en dos o de tres en tres, y me cuentan lo que él habría dicho, y porfían sobre ello. En todas estas cartas queda convenido que murió pronto, confesado y en una cama. Pregunté a Fray Anselmo si pecaba yo escribiéndolo tantas veces, y dijo que el amanuense no es más que la pluma, y al cabo de un rato, que podía añadir que hacía sol.

      Mis derechos van en la lista con lo demás, cuando me he acordado de ponerlos. Muchos prefieren pagarme al contado, y tengo ya una calavera de mono, una caracola en la que se oye el mar, como si me hiciera falta, y más plátanos de los que puedo acabar. Los niños de la isla se pasan el día detrás de mí mirando la pluma. Creen que dibujo gusanos muy pequeños, y uno me ha traído uno de verdad, para que vea en qué me equivoco.

      He gastado todo el papel que me dieron y el dorso de los pliegos echados a perder. Tenía catorce años cuando zarpamos y una letra muy galana, con rasgos, y mi señor hallará que se me ha vuelto más llana. Mi carta no la he escrito. La empecé, y puse que deseaba que al recibo de esta se hallasen con salud, y luego me quedé mirando la tabla como todos los demás.
- role: routine
  kind: {en: punishment book, es: libro de penas}
  date: 1533-08-30
  days: 58
  register: faults
  title: {en: "Discipline in a laden vessel, westward from the islands", es: "La disciplina en una nao cargada, al poniente de las islas"}
  summary:
    en: The constable on keeping order among old companions when no hand can be spared.
    es: El alguacil cuenta cómo se guarda el orden entre viejos compañeros cuando no sobra un brazo.
  text:
    en: |
      Gil de Baracaldo, still constable. I had thought of letting this book lapse, since we are now so few and have been through so much together that it seems ill manners to write a man down for spitting. But the commander sent for me the week after we left the islands and asked why he had seen no entries. I said that I had not the heart. He said that as long as men are fined for small things they believe that they are going to live, and that I was to go forward at once and find somebody doing something.

      It was not hard. Five months ashore have spoilt them for the sea, and they have all the vices of rich men, because each is lying on his own bag of cloves and knows to a penny what it will fetch. They address one another as your grace. A grummet whom I told to get out of the way asked me whether I knew that I was speaking to the future owner of a mill. The whole vessel smells like an apothecary's, so that one wakes with a headache, and that does not sweeten anybody.

      The difficulty is in the penalties. If I put a man in the stocks, someone else must do his work, and so I have punished the innocent. The stocks themselves are under forty sacks of pepper. I have therefore come to an arrangement by which irons and stocks are sentenced in the usual form, and written as below, but served in the man's own time and for the most part on his word; he sits by the mast with his ankles together, and gets up if a squall comes.

      {register}

      On two matters there is no arrangement. One is fire, with such a cargo, and I go round three times a night feeling the bulkheads with my cheek. The other is meddling with another man's bag. There was a case of a small hole and a hollow reed, by which a few cloves were being drawn off nightly, and I have never seen the people so near to murder, not even when we were eating the leather. They bore hunger like brothers. It is property that they cannot stand.

      The islanders who came with us give no trouble, and go aloft better than we do, holding on with their toes. At first some of ours thought to make servants of them, and sent them for things. I let it be known that I would enter that as going aft without leave, since it is playing the officer. They now mess together, with a separate pot on account of the pork, of which there is none in any case. They have been taught our oaths and use them very sweetly, without any idea.

      I notice that I am myself less feared than I was. It is hard to be terrible to a man who once chewed your biscuit for you because your own teeth would not do it. When I come round the boat with my staff they say here is the law, and move up to make room. Last week I found a game of cards going on in the sail room and confiscated the pack, and it was somehow an hour later and I had lost my belt.

      There are names that I still begin to write from habit. There was a topman who was in this book every week from San Telmo to the strait, for every fault that there is and some that I had to find words for, and I used to pray to be delivered from him. I turned back the other night and read all his entries through, from the first to the one for stealing a rat, and I would give my bag of cloves to catch him at something.

      I have also to record a complaint against the cat, laid in due form by the cook, that she has given up rats and lives on what the men give her. She is the only one of her kind to have come through the great sea, nobody knows how, and those who hunted her hardest then are now the most foolish about her. I have found the charge proved. Sentence is put off until she has had her kittens, for which there is a list.

      The commander has seen the leaf and says that it is a great improvement. We have the wind on the quarter and the pump is gaining a little on the leak, or the leak on the pump, according to whom you ask. They say that the cape ahead is worse than the one behind. I have given notice that all penalties not served by the time that we raise it will be carried forward, and that nobody is to suppose that he can get out of them by drowning.
    es: |
      Gil de Baracaldo, todavía alguacil. Había pensado dejar caer este libro, porque somos ya tan pocos y hemos pasado tanto juntos que parece mala crianza apuntar a un hombre por escupir. Pero el jefe me mandó llamar a la semana de dejar las islas y me preguntó por qué no veía asientos. Dije que no tenía corazón para ello. Dijo él que mientras a los hombres se les multa por cosas pequeñas creen que van a vivir, y que me fuese en el acto a proa a encontrar a alguien haciendo algo.

      No fue difícil. Cinco meses de tierra los han echado a perder para la mar, y tienen todos los vicios de los ricos, porque cada uno duerme sobre su saco de clavo y sabe a la blanca lo que ha de valer. Se tratan de señoría. Un grumete al que mandé apartarse me preguntó si sabía que hablaba con el futuro dueño de un molino. Toda la nao huele a botica, de manera que se amanece con dolor de cabeza, y eso no endulza a nadie.

      La dificultad está en las penas. Si pongo a uno en el cepo, otro ha de hacer su trabajo, y así he castigado al inocente. El cepo mismo está debajo de cuarenta sacos de pimienta. He venido, pues, a un concierto por el cual los grillos y el cepo se sentencian en la forma acostumbrada, y se escriben como abajo, pero se cumplen en las horas libres y casi siempre bajo palabra; el hombre se sienta junto al palo con los tobillos juntos, y se levanta si viene un chubasco.

      {register}

      En dos cosas no hay concierto. Una es el fuego, con semejante carga, y hago tres rondas cada noche tentando los mamparos con la mejilla. La otra es andar en el saco ajeno. Hubo un caso de un agujerito y una caña hueca, por donde se sangraban cada noche unos pocos clavos, y nunca he visto a la gente tan cerca de matar, ni cuando nos comíamos los cueros. El hambre la llevaron como hermanos. Lo que no pueden sufrir es la hacienda.

      Los isleños que vinieron con nosotros no dan trabajo, y suben a las vergas mejor que nosotros, agarrándose con los dedos de los pies. Al principio algunos de los nuestros quisieron hacerlos criados y los mandaban por cosas. Hice saber que lo asentaría como pasar a popa sin licencia, pues es hacerse el oficial. Ahora comen juntos, con olla aparte por causa del tocino, que de todos modos no hay. Les han enseñado nuestros juramentos y los usan con mucha dulzura, sin la menor idea.

      Noto que a mí se me teme menos que antes. Cuesta ser terrible con un hombre que una vez te mascó el bizcocho porque tus dientes no podían. Cuando asomo por detrás del batel con la vara dicen que ahí viene la justicia, y se corren para hacerme sitio. La semana pasada sorprendí una partida de naipes en el pañol de las velas y decomisé la baraja, y no sé cómo había pasado una hora y yo había perdido el cinto.

      Hay nombres que todavía empiezo a escribir por costumbre. Hubo un gaviero que estuvo en este libro todas las semanas desde San Telmo hasta el estrecho, por cuantas faltas existen y algunas a las que tuve que buscar nombre, y yo rezaba por verme libre de él. La otra noche volví las hojas y leí todos sus asientos, desde el primero hasta el de hurtar una rata, y daría mi saco de clavo por pillarlo en algo.

      He de asentar también una querella contra la gata, puesta en forma por el cocinero, porque ha dejado las ratas y vive de lo que le da la gente. Es la única de su especie que salió del mar grande, nadie sabe cómo, y los que más la persiguieron entonces son ahora los más bobos con ella. He dado el cargo por probado. La sentencia se aplaza hasta que haya parido, y para las crías hay lista.

      El jefe ha visto la hoja y dice que es gran mejoría. Llevamos el viento por la aleta y la bomba le va ganando algo al agua, o el agua a la bomba, según a quién se pregunte. Dicen que el cabo de delante es peor que el de atrás. He avisado de que las penas que no estén cumplidas cuando lo avistemos pasarán a la cuenta siguiente, y que nadie se figure que va a librarse de ellas ahogándose.
- role: routine
  kind: {en: watch bill, es: rol de guardias}
  date: 1534-01-28
  days: 40
  register: duties
  title: {en: "Sharing the work among the last fit hands", es: "Reparto del trabajo entre los últimos brazos útiles"}
  summary:
    en: Urdaneja sets down how the remaining vessels were worked northward by a worn-out company.
    es: Urdaneja deja escrito cómo una compañía agotada llevó hacia el norte las naos que quedaban.
  text:
    en: |
      Martín de Urdaneja, for whoever may have to take over from me. I have written elsewhere where we are. This is to tell you with what you will have to get the rest of the way, since the roll will deceive you: it gives names and ratings as though each were a whole man, and there is not a whole man in either vessel. You must think of it as a carpenter thinks of a heap of old timber, that this piece is sound at one end and that one will do if it bears no weight.

      I have sorted them into those who can climb, those who can stand and those who can sit. The climbers are very few and are to be spent like saffron; never send one aloft for anything that can wait until there are two reasons. The standers haul and pump. The sitters steer, with a tackle on the tiller, and sew, and keep the lookout from a chair lashed on the forecastle. A man may pass from one class to another in a week, in either direction, so look at them every morning when they do not know that you are looking.

      We no longer do anything quickly. I take in sail at dusk whether it needs it or not, because we could not do it in the dark in time, and I lose ten leagues a night by this and do not regret them. The main yard is got up with the capstan, in three stages, with a rest and a Hail Mary between. What a boy did alone at San Telmo is now given to one man with another to help him, and the list that follows names only the first. It covers both vessels, as Ocaña sends me his by a line when it is smooth.

      {register}

      You will see that I keep up some things that might be spared, such as the scrubbing and the airing of the bedding. Do not drop them. I dropped them for a fortnight after we lost the Garza, out of pity, and the men lay down in the dirt and began to go off like lamps. Give everyone something, even if it is to hold the end of a cord, and go and look at it afterwards, and find a small fault. They cannot bear to be thanked just now. It makes them think that it is all over.

      Some particulars. The boatswain has lost his voice and gives his orders through a page, who has caught the manner exactly, and is obeyed. The best helmsman is blind after sunset, like several others, but steers by the wind on his neck better than most by the needle. The islanders who are left suffered cruelly in the cold of the cape and are reviving with the sun; they can catch fish when no one else can, and should be let alone to do it. The notary is stronger than he looks and likes to be asked.

      Do not separate the pairs. Nearly every man has by now one other with whom he shares his blanket and his bowl, and who knows how he likes his legs moved. They are not always those whom you would expect, and two of them were on opposite sides at Puerto Quebranto. When one of a pair dies, put the other that same day with someone who needs a great deal of looking after. It is the only medicine that I have discovered, and it answers about half the time.

      They will ask you every noon how far it is. Tell them the truth. I tried giving out a little less than my reckoning, and they knew at once, since so many have now learnt to take the sun, and concluded that it must be very bad. I chalk the figure on the mast. There is a sitter who has made it his office to rub out the old one, and he is washed and carried there for the purpose, and I believe that he intends to last until there is nothing to write.

      If you sight a sail, think before you run down to it. They will beg you to, and it may be bread; but it may also be someone who can count, and who will see what we carry and how few we are to keep it. I have had caps put on handspikes and set along the rail, with a cloak to each. The men have given them the names of those who used to stand there, and say good morning to them.

      We should see the North Star well up in a few nights more, and I have promised that all shall be woken for it. I have commanded these people for a year without ever having wished to, and I have not much to add about them. They were got out of taverns and turnip fields by a man with a drum. If I am not there to say it at the counting house, tell the treasurer that he had them cheap.
    es: |
      Martín de Urdaneja, para quien haya de sucederme. En otra parte tengo escrito dónde estamos. Esto es para decirte con qué habrás de andar lo que falta, porque el rol te engañará: pone nombres y plazas como si cada uno fuese un hombre entero, y no hay hombre entero en ninguna de las dos naos. Has de mirarlo como mira el carpintero un montón de madera vieja, que esta pieza está sana por una punta y aquella servirá si no carga peso.

      Los he repartido en los que pueden trepar, los que pueden tenerse en pie y los que pueden estar sentados. Los que trepan son poquísimos y se han de gastar como azafrán; no subas a ninguno por cosa que pueda esperar a que haya dos motivos. Los de pie halan y dan a la bomba. Los sentados gobiernan, con un aparejo en la caña, y cosen, y hacen de vigía en una silla trincada en el castillo. Un hombre pasa de una clase a otra en una semana, hacia arriba o hacia abajo, así que míralos cada mañana cuando no sepan que los miras.

      Ya no hacemos nada deprisa. Acorto vela al anochecer, haga falta o no, porque a oscuras no llegaríamos a tiempo, y pierdo con ello diez leguas cada noche y no me pesan. La verga mayor se iza con el cabrestante, en tres veces, con un descanso y un avemaría en medio. Lo que en San Telmo hacía solo un muchacho se da ahora a un hombre con otro que le ayude, y la lista que sigue nombra solo al primero. Abarca las dos naos, pues Ocaña me pasa la suya por un cordel cuando hay bonanza.

      {register}

      Verás que mantengo cosas que podrían excusarse, como el fregar y el orear los petates. No las dejes. Yo las dejé quince días después de perder la Garza, por lástima, y la gente se echó en la mugre y empezó a apagarse como candiles. Dale algo a cada uno, aunque sea tener la punta de un cordel, y ve luego a mirarlo, y ponle alguna falta. Ahora no soportan que se les den las gracias. Les hace pensar que todo se ha acabado.

      Algunos particulares. El contramaestre ha perdido la voz y manda por medio de un paje, que le ha tomado el aire tan bien que le obedecen. El mejor timonel se queda ciego al ponerse el sol, como otros varios, pero gobierna por el viento en la nuca mejor que los más por la aguja. Los isleños que quedan padecieron cruelmente con el frío del cabo y van reviviendo con el sol; pescan cuando nadie pesca, y hay que dejarlos a su modo. El escribano es más fuerte de lo que parece y le gusta que se lo pidan.

      No separes las parejas. Casi todos tienen ya otro con quien parten la manta y la escudilla, y que sabe cómo les gusta que les muevan las piernas. No siempre son los que uno pensaría, y dos de ellos estuvieron en bandos contrarios en Puerto Quebranto. Cuando muera uno de una pareja, pon al otro ese mismo día con alguien que necesite muchos cuidados. Es la única medicina que he descubierto, y aprovecha como la mitad de las veces.

      Cada mediodía te preguntarán cuánto falta. Diles la verdad. Yo probé a dar algo menos de mi cuenta, y lo conocieron al punto, porque son ya muchos los que saben tomar el sol, y sacaron que debía de ser muy malo. Apunto la cifra con tiza en el palo. Uno de los sentados ha hecho oficio suyo borrar la del día anterior, y para ello lo lavan y lo llevan, y creo que se propone durar hasta que no haya nada que escribir.

      Si avistas una vela, piénsalo antes de arribar sobre ella. Te lo suplicarán, y puede que sea pan; pero también puede ser alguien que sepa contar, y que vea lo que llevamos y cuán pocos somos para guardarlo. He hecho poner bonetes en unos espeques a lo largo de la borda, cada uno con su capote. La gente les ha dado los nombres de los que solían estar allí, y les da los buenos días.

      De aquí a pocas noches hemos de ver bien alta la estrella del Norte, y he prometido que se despertará a todos. He mandado a esta gente un año sin haberlo deseado nunca, y no tengo mucho que añadir sobre ella. Los sacó de tabernas y de nabares un hombre con un tambor. Si no estoy yo para decirlo en la contaduría, dile al tesorero que le salieron baratos.
