- role: routine
  kind: {en: enlistment book, es: libro de asientos}
  date: 1531-05-16
  register: roll
  title: {en: "A recruiter's round of the fishing villages", es: "Vuelta de un reclutador por las aldeas de pescadores"}
  summary:
    en: Nuño Ferreira tells how he went along the coast with a drum, and whom he brought back.
    es: Nuño Ferreira cuenta cómo anduvo la costa con un tambor y a quiénes trajo.
  text:
    en: |
      Nuño Ferreira, master of the Golondrina, renders account of the journey that he made by land to look for hands, with a hired mule, a drummer and a bag of small money. I had never before been so long on an animal and do not mean to be again. She steers badly, will not lie to, and makes a great deal of leeway towards anything green. We went west as far as the salt marshes and came back by the cliffs, calling at every place that had a boat drawn up.

      The method that I was taught is to beat the drum in the square after Mass and read the proclamation. By this method one collects the children, the village idiot and a dog. After the third village I left the drummer at the inn and went down alone to the beach at the hour when the boats come in, and helped to haul, and said nothing until somebody asked me where I had learnt. One finds out in that way who takes the heavy end without being told, and it is him that one asks to supper.

      At Arenillas the tunny had failed and I could have had the whole male population, with the priest. At Punta Rasa it had been a good year and they set the dogs on me. At Las Caletas the women had word of my coming and had sent every man under fifty up into the hills to cut cork, so that I found a town of grandfathers sitting in a row, who inquired kindly after my journey. I stayed two days, knowing that the wine was in the town and not in the hills, and got four.

      I put the same questions to all. I gave each a piece of line behind his back and told him to make it fast to the bench without looking; I asked what he would do on a lee shore with one anchor; and I asked whether he had ever been frightened at sea. Those who said never I thanked and sent away. These are the ones whom I took, with their marks as well as I could make them out by tavern light.

      {register}

      To each I gave a silver real as earnest, and had him put his hand on the mule's saddle, there being no Gospels at hand. They are to present themselves at the yard by Saint John's day. I reckon that one in six will think better of it, and I do not propose to go after them, for a man who has to be fetched at the beginning has to be fetched all through the voyage, and generally when one has most need of both hands for something else.

      I refused some that I was sorry for. There was a lad at Arenillas who ran beside the mule for two leagues, showing me knots; but he is the only son of a blind woman, and I have been told by the captain-general not to make more beggars than I can help. There was also an old pilot of the bar, who knows more than I ever shall, and who asked only to be taken as ballast so as not to die in his daughter-in-law's kitchen. I told him that the list was full. He said that he had often told that lie himself.

      Everywhere they asked me where we are bound. I said that it was a warm country, which I hope is true. They asked how long, and I said that they should tell their wives two years, and a woman who was gutting fish behind me said without turning round that she would reckon on four and be obliged to me for the truth another time. I found that the wives commonly knew more about the business than the treasurer's clerks do, and I would have signed several if it were allowed.

      I must warn the treasurer that another was on the road before me, a smooth man in a green cloak who is engaging hands for the cod fishery and tells them that our vessels are rotten and our captain-general mad. I came up with him at the ferry of Salinas and we had a conversation, at the end of which he was in the river. It is shallow there. If a complaint should come, I wish it known that I pulled him out again, and that his own servant enlisted with me on the spot.

      Spent on the road: for the mule, her barley and the damage that she did to a bean field; for the drummer, who ate like a gunner; for wine given to persons who enlisted, and rather more for wine given to persons who did not. The receipts are in the bag, where there were people who could write one. I return the drum with a hole in it, made at Punta Rasa by a thrown mullet, and I ask that the next journey be given to someone who has offended.
    es: |
      Nuño Ferreira, maestre de la Golondrina, da cuenta del viaje que hizo por tierra en busca de gente, con una mula de alquiler, un tambor y una bolsa de moneda menuda. Nunca había estado tanto tiempo encima de un animal, ni pienso volver a estarlo. Gobierna mal, no sabe ponerse a la capa y abate mucho hacia todo lo verde. Fuimos a poniente hasta las marismas y volvimos por los acantilados, tocando en todo lugar que tuviese una barca varada.

      El método que me enseñaron es tocar la caja en la plaza a la salida de misa y leer el pregón. Con ese método se junta a los niños, al tonto del pueblo y a un perro. A la tercera aldea dejé al tambor en el mesón y bajé solo a la playa a la hora en que entran las barcas, y ayudé a halar, y no dije nada hasta que alguno me preguntó dónde había aprendido. Así se averigua quién agarra por lo más pesado sin que se lo manden, y a ese es al que se convida a cenar.

      En Arenillas había faltado el atún y pude llevarme a todos los varones, con el cura. En Punta Rasa había sido buen año y me echaron los perros. En Las Caletas las mujeres tuvieron aviso de mi llegada y mandaron al monte, a sacar corcho, a todo el que bajase de cincuenta años, de modo que hallé un pueblo de abuelos sentados en fila, que me preguntaron muy atentos por el camino. Me quedé dos días, sabiendo que el vino estaba en el pueblo y no en el monte, y saqué cuatro.

      A todos hice las mismas preguntas. Le daba a cada uno un cabo por la espalda y le mandaba amarrarlo al banco sin mirar; le preguntaba qué haría con la costa a sotavento y una sola ancla; y le preguntaba si alguna vez había tenido miedo en la mar. A los que decían que nunca, les daba las gracias y los despedía. Estos son los que tomé, con sus señas según pude distinguirlas a la luz de las tabernas.

      {register}

      A cada uno di un real de plata en señal, y le hice poner la mano en la albarda de la mula, por no haber Evangelios cerca. Han de presentarse en el astillero para San Juan. Calculo que uno de cada seis lo pensará mejor, y no me propongo ir tras ellos, porque al hombre que hay que ir a buscar al principio hay que ir a buscarlo todo el viaje, y por lo común cuando más falta hacen las dos manos para otra cosa.

      Deseché a algunos que me dieron lástima. Hubo un mozo en Arenillas que corrió dos leguas al lado de la mula enseñándome nudos; pero es hijo único de una ciega, y el capitán general me tiene dicho que no haga más mendigos de los precisos. Hubo también un viejo práctico de la barra, que sabe más de lo que yo sabré nunca, y que solo pedía ir de lastre por no morirse en la cocina de su nuera. Le dije que la lista estaba llena. Contestó que esa mentira la había dicho él muchas veces.

      En todas partes me preguntaban adónde vamos. Yo decía que a tierra caliente, y ojalá sea verdad. Preguntaban por cuánto tiempo, y les decía que a sus mujeres les dijesen dos años, y una que destripaba pescado detrás de mí dijo sin volverse que ella contaría con cuatro y que otra vez me agradecería la verdad. Hallé que las mujeres solían saber del negocio más que los escribientes del tesorero, y habría asentado a varias si se permitiese.

      He de advertir al tesorero que por delante de mí andaba otro, un hombre meloso de capa verde que ajusta gente para el bacalao y les dice que nuestras naos están podridas y nuestro capitán general loco. Lo alcancé en la barca de Salinas y tuvimos una conversación, al cabo de la cual él estaba en el río. Allí cubre poco. Si llegare queja, quiero que se sepa que yo mismo lo saqué, y que su propio criado se alistó conmigo en el acto.

      Gastado en el camino: en la mula, su cebada y el daño que hizo en un habar; en el tambor, que comía como un lombardero; en vino dado a personas que se alistaron, y algo más en vino dado a personas que no. Los recibos van en la bolsa, donde hubo quien supiera escribirlos. Devuelvo la caja con un agujero, hecho en Punta Rasa por una lisa que nos tiraron, y pido que el próximo viaje se le encargue a alguien que haya hecho algo malo.
- role: routine
  kind: {en: watch bill, es: rol de guardias}
  date: 1531-09-01
  days: 18
  register: duties
  title: {en: "The boatswain's watch bill for the first weeks out", es: "Rol de guardias del contramaestre en las primeras semanas"}
  summary:
    en: How the day and night were divided in the flagship, and how the landsmen were broken in.
    es: Cómo se repartían el día y la noche en la capitana, y cómo se enseñó a los bisoños.
  text:
    en: |
      Set down by the clerk at the dictation of Ginés Barroso, boatswain of the Esperanza, who wishes it understood that he has always kept such things in his head and that they were safer there. The captain-general likes paper. Very well. We have been at sea long enough for everyone to have been sick who is going to be, and from today I accept no more excuses on that score, nor on the score of not knowing which end of the vessel is the front.

      The night is cut in three. The first watch is the captain's and is the pleasantest, because people are still about and there is talk. The middle watch is the pilot's, and is called the drowse, for reasons that anyone will discover. The dawn watch is the master's, and gets the cold and the pump, but also sees the sun come up and is first at the fire. They go round by turns so that nobody can say that he is hated. When the page calls the change, you come at once, and finish your dream on the ladder.

      I have been given a number of persons who until this summer followed the plough. They are strong and willing and a danger to us all. To teach them the ropes I have tied a different thing to each: an onion to the main sheet, a rag to the tack, a bone to the halyard, a bit of sheepskin to the brace. For a fortnight I have been roaring at them to haul on the onion and ease the bone, before gentlemen. On Sunday the things come off, except the onion, which somebody has eaten.

      No man is to be idle by daylight. If there is no work I shall find some, since a vessel is always wearing out in one place while you are mending her in another, and since a man with nothing in his hands begins to think about how deep it is. What has been given out since we crossed the bar is written below, and whoever believes that he has had more than his neighbour may get a scholar to count it for him.

      {register}

      As to the whistle. One long note means listen. Two short mean haul, and a warble means stop hauling, and it is the warble that I most wish you to learn, because yesterday six of you went on pulling with a man's foot in the bight and he is now somewhat taller. When I blow and go on blowing, it is everybody, asleep or awake, dressed or not, including the cook and those who are writing poetry. I have blown that call four times in thirty years and there was never anyone who asked afterwards whether it had been necessary.

      As to sleeping. Each has the length of his body and the width of his shoulders, between the mainmast and the forecastle, and it is his only while he is lying on it. The places by the hatch belong to the old hands. Do not sleep under the boat, for she shifts; nor against the firebox; nor on any rope, however comfortable, that has one end going upward. For your other needs there is a seat hung over the bow, which is called the garden. Hold on with both hands and choose your moment.

      As to the helm, nobody speaks to the man who has it, and he answers only the pilot. As to the lookout, he is to sing out for anything at all, and I will never punish him for a whale or a cloud. I had a shipmate who saw something white one night and did not like to trouble anybody, and I am one of five who can remember him. Whoever goes aloft takes his knife on a lanyard and nothing in his mouth, and keeps one hand for the King and one for his mother.

      As to meals, you will form messes of six and choose one to fetch, and you will choose an honest man with a steady hand rather than your cousin. You eat on the deck, round the dish, and the knife goes into the meat and not into the discussion. Nothing is thrown over the weather side, for a reason which you need only try once. On Saturdays everybody combs everybody else, and what is found is to be cracked and not merely put down on the planks to look for another master.

      I am told that I am called the Mastiff, and that there is a song. I have heard it and the second verse is not true. You may sing it as much as you like at the capstan, where it goes well to the step. In a year those of you who are left will be sailors, and will be doing to some other poor ploughboy what I am doing to you, in the very same words; and now the clerk has written enough and can go and help with the pump.
    es: |
      Escrito por el amanuense al dictado de Ginés Barroso, contramaestre de la Esperanza, quien quiere que conste que estas cosas las ha llevado siempre en la cabeza y que allí estaban más seguras. Al capitán general le gusta el papel. Sea. Llevamos en la mar lo bastante para que se haya mareado todo el que se había de marear, y desde hoy no admito más disculpas por ese lado, ni por el de no saber cuál es la punta de delante de la nao.

      La noche se parte en tres. La guardia de prima es del capitán y es la más gustosa, porque aún anda gente y hay conversación. La segunda es del piloto y se llama la modorra, por razones que cualquiera descubrirá. La del alba es del maestre, y le tocan el frío y la bomba, pero también ve salir el sol y llega la primera al fogón. Van rodando por turno para que nadie diga que se le tiene ojeriza. Cuando el paje cante el relevo se acude en el acto, y el sueño se acaba en la escala.

      Me han dado cierto número de personas que hasta este verano iban detrás de un arado. Son fuertes, tienen voluntad y son un peligro para todos. Para enseñarles la jarcia he atado una cosa distinta a cada cabo: una cebolla a la escota mayor, un trapo a la amura, un hueso a la driza, un pedazo de zalea a la braza. Quince días llevo bramando que halen de la cebolla y arríen el hueso, delante de caballeros. El domingo se quita todo, menos la cebolla, que ya se la ha comido alguien.

      Nadie ha de estar ocioso de día. Si no hay trabajo yo lo encontraré, porque una nao siempre se está gastando por un lado mientras se la remienda por otro, y porque el hombre que no tiene nada en las manos se pone a pensar en lo hondo que está aquello. Lo repartido desde que pasamos la barra va escrito abajo, y el que crea que le ha tocado más que al vecino, que busque un letrado que se lo cuente.

      {register}

      En cuanto al pito. Una nota larga quiere decir atención. Dos cortas, halar; y un trino, dejar de halar, y el trino es lo que más deseo que aprendáis, porque ayer seis de vosotros siguieron tirando con el pie de un hombre en el seno del cabo, y ahora es algo más alto. Cuando pito y no paro de pitar, es a todos, dormidos o despiertos, vestidos o no, incluidos el cocinero y los que están haciendo versos. Ese toque lo he dado cuatro veces en treinta años y nunca hubo quien preguntase después si hacía falta.

      En cuanto al dormir. Cada uno tiene el largo de su cuerpo y el ancho de sus hombros, entre el palo mayor y el castillo, y solo es suyo mientras está echado encima. Los sitios junto a la escotilla son de los viejos. No durmáis debajo del batel, que se corre; ni contra el fogón; ni sobre cabo alguno, por blando que sea, que tenga una punta hacia arriba. Para las otras necesidades hay un asiento colgado a proa, que llaman el jardín. Agarraos con las dos manos y escoged el momento.

      En cuanto al timón, nadie habla al que lo lleva, y él solo contesta al piloto. En cuanto al vigía, ha de cantar cualquier cosa que vea, y nunca lo castigaré por una ballena o una nube. Tuve un compañero que vio una noche algo blanco y no quiso molestar, y soy uno de los cinco que pueden acordarse de él. El que suba a las vergas lleve el cuchillo con su rabiza y nada en la boca, y guarde una mano para el Rey y otra para su madre.

      En cuanto a las comidas, os juntaréis en ranchos de seis y nombraréis a uno que vaya por ella, y que sea hombre honrado y de buen pulso antes que primo vuestro. Se come en cubierta, alrededor de la gaveta, y el cuchillo se mete en la carne y no en la conversación. Nada se tira por barlovento, por una razón que basta probar una vez. Los sábados cada cual peina a otro, y lo que se halle se mata, y no se deja en las tablas para que busque nuevo amo.

      Me dicen que me llaman el Mastín y que hay una copla. La he oído, y la segunda estrofa no es verdad. Podéis cantarla cuanto queráis en el cabrestante, que va bien con el paso. Dentro de un año los que quedéis seréis marineros, y le estaréis haciendo a otro pobre gañán lo que yo os hago, con las mismas palabras; y ya ha escrito bastante el amanuense y puede ir a ayudar a la bomba.
- role: routine
  kind: {en: punishment book, es: libro de penas}
  date: 1531-10-30
  days: 30
  register: faults
  title: {en: "Quarrels and penalties in the Trinidad Menor during the calm", es: "Pendencias y penas en la Trinidad Menor durante la calma"}
  summary:
    en: Captain Ocaña records what heat and idleness did to tempers, and the court that he held on deck.
    es: El capitán Ocaña anota lo que el calor y el ocio hicieron con los ánimos, y la audiencia que tuvo en cubierta.
  text:
    en: |
      I, Beltrán de Ocaña, was bred a soldier, and have kept order in a besieged town and in an army that had not been paid since the spring. I thought that I knew the trade. But in a siege there is at least an enemy, who may be relied on to give the men something to do, whereas here we have lain for weeks on a sea like a tin plate, with our own rubbish floating round us in the same order every morning, and there has been nobody to hate but one another.

      It begins with small things. A man has a way of sniffing before he speaks, which his friend has borne for ten years and on the eleventh day of calm can bear no longer. Another hums. Two Genoese who had shared a chest since boyhood sawed it in half. The pitch rises out of the seams and takes the skin from the feet, the shade of the mainsail is about the size of a tablecloth and moves, and I have seen grown men follow it round the deck all day on their haunches, contending for the edge.

      I therefore established a court, to sit each evening when the sun touches the water. I found that the mere having to wait until then cured half the complaints, and that the rest gave the company something to look forward to. I sit on the capstan. The accused may choose an advocate, and a caulker called the Licentiate has got a large practice, although he has never won a case. The sentences are entered here with those of the days before and after, as the ordinance requires.

      {register}

      It will be seen that I have been sparing of the rope. In this heat a cut back festers, and I lose a man's work for a month to punish what took him a moment. Besides, they are used to being beaten and think it no disgrace, whereas they cannot endure to be laughed at. The two who fought over the shade I had tied together by the wrist for three days, with one spoon. On the first day they did not speak, on the second they agreed that I was a tyrant, and they have been inseparable since.

      One matter I did not treat as a jest. Some purses had been lightened, and the people had settled among themselves that it was a certain Breton, for no reason except that he cannot explain himself. They had him at the rail by night with a ballast stone in his shirt when the master came up for air. I had every chest opened, and the money was found in a rat's nest behind the bread room, together with a thimble and my own seal ring. I made the ringleaders carry the Breton round the deck on their shoulders and then do his work for a week.

      Gaming I have forbidden and it goes on. When I took the dice they raced weevils; when I forbade the weevils they wagered on which of two drops of pitch would fall first from the yard. I have come to think that it does less harm than staring at the horizon, and I confine myself to cancelling all debts every Saturday. The chaplain, when he rowed over, told me that there is a precedent for this in Leviticus, though there it was every fifty years.

      I tried letting them swim, with a sail lowered over the side for those who do not know how, and it answered very well until a fin was seen. The creature was afterwards taken with a hook and a piece of boot, and they tried it in my court in due form, for loitering, and the Licentiate defended it and lost. It was eaten. That was the best day that we had, and there was not one entry for the book from dawn to dark.

      The gentlemen have been more trouble than the sailors, and I cannot tie them together. Two of them arranged to fight over the right way to pronounce a town in Italy, and as there is no ground within three hundred leagues I told them that they might have the skiff. They rowed off a little way, stood up, drew, and both fell in. Honour was declared satisfied by the seconds, who could hardly speak.

      When the air moved at last it was in the middle of a hearing about a stolen onion. The flame of the binnacle lamp leaned over, the sail gave a kind of cough, and judge, parties and public ran to the braces together. The case has not been resumed. I asked the plaintiff yesterday whether he wished to go on with it, and he looked at me with real astonishment and asked what onion.
    es: |
      Yo, Beltrán de Ocaña, me crié soldado, y he mantenido el orden en una plaza cercada y en un ejército que no cobraba desde la primavera. Creía saber el oficio. Pero en un cerco hay al menos un enemigo, de quien se puede esperar que dé quehacer a la gente, mientras que aquí hemos estado semanas sobre una mar como un plato de estaño, con nuestra propia basura flotando alrededor cada mañana en el mismo orden, y sin nadie a quien aborrecer sino unos a otros.

      Empieza por cosas pequeñas. Tiene uno la costumbre de sorber antes de hablar, que su amigo ha sufrido diez años y al undécimo día de calma ya no puede sufrir. Otro canturrea. Dos genoveses que compartían arca desde niños la aserraron por medio. La brea sube de las costuras y se lleva la piel de los pies, la sombra de la mayor es como un mantel y además se mueve, y he visto a hombres hechos seguirla todo el día en cuclillas por la cubierta, disputándose la orilla.

      Puse, pues, audiencia, que se abre cada tarde cuando el sol toca el agua. Hallé que solo el tener que aguardar hasta entonces curaba la mitad de las querellas, y que las demás daban a la compañía algo que esperar. Yo me siento en el cabrestante. El reo puede nombrar abogado, y un calafate al que llaman el Licenciado tiene mucha clientela, aunque jamás ha ganado un pleito. Las sentencias van aquí asentadas con las de los días de antes y después, como manda la ordenanza.

      {register}

      Se verá que he escaseado el rebenque. Con este calor una espalda abierta se encona, y pierdo un mes de trabajo de un hombre por castigar lo que le llevó un instante. Además están hechos a los golpes y no los tienen por afrenta, y en cambio no soportan que se rían de ellos. A los dos que riñeron por la sombra los tuve tres días atados por la muñeca, con una sola cuchara. El primer día no se hablaron, el segundo convinieron en que yo era un tirano, y desde entonces son inseparables.

      Un asunto no lo tomé a burla. Habían aligerado algunas bolsas, y la gente resolvió entre sí que era cierto bretón, sin más razón que la de no saber él explicarse. Ya lo tenían de noche en la borda, con una piedra de lastre en la camisa, cuando subió el maestre a tomar el aire. Hice abrir todas las arcas, y el dinero apareció en un nido de ratas tras el pañol del pan, junto con un dedal y mi propio anillo de sello. Mandé que los cabecillas paseasen al bretón a hombros y le hiciesen el trabajo una semana.

      El juego lo tengo prohibido, y sigue. Cuando quité los dados, corrieron gorgojos; cuando vedé los gorgojos, apostaron a cuál de dos gotas de brea caería antes de la verga. He venido a pensar que daña menos que mirar el horizonte, y me limito a anular todas las deudas cada sábado. El capellán, cuando vino en el esquife, me dijo que hay precedente en el Levítico, aunque allí era cada cincuenta años.

      Probé a dejarlos nadar, con una vela echada al costado para los que no saben, y resultó muy bien hasta que se vio una aleta. Al animal lo pescaron después con un anzuelo y un pedazo de bota, y lo juzgaron en mi audiencia en toda forma, por vagabundo, y el Licenciado lo defendió y perdió. Nos lo comimos. Fue el mejor día que tuvimos, y no hubo un solo asiento para el libro desde el alba hasta la noche.

      Los hidalgos me han dado más guerra que los marineros, y a ellos no puedo atarlos. Dos se desafiaron sobre cómo se pronuncia una ciudad de Italia, y como no hay campo en trescientas leguas les dije que podían tomar el esquife. Bogaron un trecho, se pusieron en pie, desenvainaron y cayeron los dos al agua. Los padrinos, que apenas podían hablar, dieron el honor por satisfecho.

      Cuando por fin se movió el aire, fue en mitad de una vista sobre el hurto de una cebolla. Se inclinó la llama de la bitácora, la vela dio como una tos, y juez, partes y público corrimos juntos a las brazas. La causa no se ha reanudado. Ayer pregunté al querellante si quería seguirla, y me miró con verdadero asombro y preguntó qué cebolla.
- role: routine
  kind: {en: ledger, es: libro de cuentas}
  date: 1532-03-22
  days: 44
  register: accounts
  title: {en: "Issues from the slop chest as the cold came on", es: "Entregas del arca de ropa al entrar el frío"}
  summary:
    en: The steward's note of clothing and small goods drawn on credit during the run south.
    es: Nota del despensero sobre la ropa y menudencias sacadas al fiado en la bajada hacia el sur.
  text:
    en: |
      Pero Lobato, steward, to whoever audits this. Besides the bread and wine, which are cross enough for one man, I was given charge of the common chest of clothing and small wares, because the person appointed to it married a shopkeeper's widow the week before we sailed. It is in truth five chests and a barrel. For the first half year nobody came near it, and I used the lid for cutting cheese. The men were going about like Adam and had traded their jerkins for parrots.

      I warned them. I went along the beach at Bahía de los Loros saying that they would want those jerkins, and they asked me whether I was their aunt. Since the great blow off the cape every day has been shorter and greyer than the last, the rigging is stiff in the mornings, and now there is a line at my door before it is light, of persons with their hands in their armpits who call me Señor Lobato. The parrots are all dead. One man has made his into a sort of cap.

      My rule is that nothing is given, everything is written, and the man sees it written and makes his mark. The prices are those set by the treasurer, and I add nothing, whatever is said forward. When the vessels lie near enough I send a bundle across to the other stewards with a tally. I put down also the little debts and pious promises that they ask me to record, since mine is the only book that they trust to be kept dry.

      {register}

      It will be remarked that some have bought combs and trifles when they had no stockings. I used to argue with them. But I have noticed that a man who is wet to the bone and cannot get dry will sometimes be more comforted by owning a new thing, however useless, than by a sensible one, and that he goes off and looks at it in a corner and is fit for work afterwards. I do not understand it, and I enter the comb.

      The goods are not what was paid for. The cloaks at the top of the bale are of decent cloth, and those beneath are of something that I believe to be dog. The shoes were packed by a man who had only ever seen left feet. A whole gross of caps has come out in a size for children, and the moth has had the best of the blankets, beginning at the middle. I have kept a specimen of each fraud with the contractor's seal still on it, and it is the thought of showing them to him that keeps me warm.

      What the chest cannot furnish they contrive. They wear bread sacks with three holes cut, and stuff them with oakum; they tar their breeches until these will stand by themselves; and since we passed the rocks where the sea wolves lie, many go in raw skins with the fat inward, so that I know who is on the ladder without looking up. The gunner has taught a number of them to knit, with sharpened wire. They sit in a row under the forecastle, scowling, and count stitches aloud.

      I must report an irregularity. The pages have no credit, their pay being so small, and by the ordinance I may issue them nothing. Seven cloaks are nevertheless missing from the second chest, and seven cloaks, cut down, have been seen on pages. I have made a strict inquiry and cannot discover who had the key, which never leaves my neck. I have written them off as eaten by rats, and if the auditor is not satisfied he may charge them to the steward.

      There is a trade going on behind my back which I cannot stop. A man draws a cloak on credit and hires it by the watch to those who go on deck, at so many mouthfuls of wine, so that the cloak is never off duty and the owner is never sober. One garment in the Garza is said to have five shareholders and a secretary. I mention it so that, when these things are found worn to rags in a single season, it may not be put down wholly to the contractor, much as I should like that.

      There remain at this date some two dozen shirts, the bad shoes, plenty of needles and all the straw hats. It is said that we are looking for a harbour in which to wait for spring. If it is to be colder than this, I ask the captain-general to consider opening the bales of scarlet cloth that are meant for the kings of the spice country, who by all accounts are warm already. I have mentioned it to the factor and he put his hand to his heart.
    es: |
      Pero Lobato, despensero, a quien tome esta cuenta. Además del pan y el vino, que ya son cruz bastante para un hombre, me encomendaron el arca común de ropa y menudencias, porque el nombrado para ella se casó con la viuda de un tendero la semana antes de zarpar. En realidad son cinco arcas y un barril. El primer medio año nadie se arrimó a ella, y yo usaba la tapa para partir queso. La gente andaba como Adán y había trocado los jubones por loros.

      Yo se lo advertí. Anduve por la playa de Bahía de los Loros diciendo que habían de echar de menos aquellos jubones, y me preguntaban si era su tía. Desde el gran golpe de viento del cabo, cada día ha sido más corto y más pardo que el anterior, la jarcia amanece tiesa, y ahora tengo cola a la puerta antes de que claree, de personas con las manos en los sobacos que me llaman señor Lobato. Los loros se han muerto todos. Uno se ha hecho con el suyo una especie de gorro.

      Mi regla es que nada se regala, todo se escribe, y el hombre lo ve escribir y pone su señal. Los precios son los que tasó el tesorero, y yo no añado nada, digan lo que digan a proa. Cuando las naos están bastante cerca mando un lío a los otros despenseros, con su tarja. Apunto también las deudillas y promesas piadosas que me piden que asiente, porque mi libro es el único del que se fían que ha de estar seco.

      {register}

      Se notará que algunos han comprado peines y niñerías no teniendo calzas. Antes discutía con ellos. Pero he observado que al que está calado hasta los huesos y no puede secarse lo consuela a veces más ser dueño de una cosa nueva, por inútil que sea, que de una de provecho, y que se va a un rincón a mirarla y después queda en estado de trabajar. No lo entiendo, y asiento el peine.

      El género no es el que se pagó. Los capotes de encima del fardo son de paño decente, y los de debajo, de algo que tengo por perro. Los zapatos los empacó uno que solo había visto pies izquierdos. Una gruesa entera de bonetes ha salido de tamaño de niño, y la polilla se ha llevado lo mejor de las mantas, empezando por el medio. Guardo una muestra de cada engaño con el sello del asentista todavía puesto, y el pensar en enseñárselas es lo que me da calor.

      Lo que el arca no da, se lo inventan. Visten costales del pan con tres agujeros y los rellenan de estopa; embrean los calzones hasta que se tienen solos; y desde que pasamos las peñas donde se echan los lobos marinos, muchos van con pieles crudas, con la grasa hacia dentro, de modo que sé quién baja por la escala sin alzar la vista. El lombardero ha enseñado a varios a hacer media con alambres aguzados. Se sientan en fila bajo el castillo, muy ceñudos, y cuentan los puntos en voz alta.

      He de dar parte de una irregularidad. Los pajes no tienen crédito, por ser tan corta su paga, y según la ordenanza nada puedo entregarles. Faltan, sin embargo, siete capotes de la segunda arca, y siete capotes, acortados, se han visto encima de pajes. He hecho rigurosa pesquisa y no logro descubrir quién tuvo la llave, que nunca se aparta de mi cuello. Los he dado por comidos de ratas, y si el contador no se conforma, que se los cargue al despensero.

      A mis espaldas corre un trato que no puedo atajar. Saca uno un capote al fiado y lo alquila por guardias a los que suben a cubierta, a tantos tragos de vino, de manera que el capote nunca está franco y el dueño nunca está sereno. De una prenda de la Garza se dice que tiene cinco partícipes y un secretario. Lo apunto para que, cuando estas cosas aparezcan hechas andrajos en una sola temporada, no se le achaque todo al asentista, por mucho que me gustaría.

      Quedan a esta fecha unas dos docenas de camisas, los zapatos malos, muchas agujas y todos los sombreros de paja. Dicen que buscamos puerto donde esperar la primavera. Si ha de hacer más frío que este, pido al capitán general que piense en abrir los fardos de grana que van para los reyes de la especiería, los cuales, según todas las noticias, ya están calientes. Se lo he dicho al factor y se llevó la mano al corazón.
- role: routine
  kind: {en: work book, es: libro de faenas}
  date: 1532-07-31
  days: 40
  register: duties
  title: {en: "Tasks of the anchor watch in the winter harbour", es: "Faenas de la guardia de puerto en la invernada"}
  summary:
    en: The carpenter Lezama on keeping the hands occupied aboard through the dark months.
    es: El carpintero Lezama cuenta cómo se tuvo ocupada a la gente a bordo en los meses oscuros.
  text:
    en: |
      Most of the people being lodged ashore in the turf huts, a party is sent out each week to live in the vessels and keep them from dying, and I, Juan de Lezama, have been put over it, because I would be out here in any case. A hull that is left alone in cold water goes to pieces faster than one that is sailed. She needs to be walked in, aired, pumped and sworn at. I have come to believe that much the same is true of the men, and I have arranged the work with both in mind.

      We have some seven hours of what is called day. The sun comes up in the north, goes a little way along the top of the hills like someone looking for a lost goat, and gives up. Before anything else can be done the ice must be beaten from the cables with mallets and the snow shovelled over the side. Then I give out the tasks. I keep the sea watches and their names, though we are going nowhere, so that nobody shall forget that there is such a thing as a time to get up.

      I confess that not everything in the list was needed. I have had the same ballast moved to larboard and back again, and there is a hawser in the Santa Olalla that has been coiled down so often that it could do it alone. But I never let the man know. Work that is known to be useless is a punishment, and so I stand over it with a grave face and a plumb line, and say that it is a little better, but that I am still not easy about her.

      {register}

      The men saved from the Golondrina have been shared among us, and are the hardest to employ. They keep together and compare everything with how it was done in her. She was a wet, crank, ill-tempered little vessel and they never had a good word for her while she swam, but now it appears that she could do everything but talk. I have given them the boat to look after as their own, and they have painted a swallow on the bow with soot and seal oil.

      There are also those who took the wrong side in April, and who come out to me with the marks of the iron on their legs. I was told to keep them apart. I have not the room, and a two-handed saw does not ask what a man's opinions were. I put one of them at the bottom of the pit and a loyal man at the top, and change them over at noon so that each gets his share of the sawdust. By the end of a long plank they generally have the same view of things.

      In the evenings I let them have the offcuts. They have made spoons, chessmen, a fiddle, and a model of the church at San Telmo about which there is a standing dispute as to the number of steps. One who was a shepherd has been carving his own village, house by house, and sets it out on the hatch and moves the people about according to the hour, so that he can tell you at any time who is at the fountain. I was uneasy about him at first, but he is the steadiest that I have.

      The ones to watch are those who stop complaining. When a man no longer curses the cold, and sits with his mittens off, and answers politely, I send him to the top with a message for the lookout and then find that I have forgotten part of it and send him again. If he comes down calling me an old fool he will do. Two did not, and I had them rowed in to the surgeon, and one of those we have since buried.

      Fire is my great fear, for they would sit in it if they could. I allow one brazier to a vessel, on a bed of sand, with a man beside it who has nothing else to do, and it is the most coveted office in the fleet. They heat round shot in it and take them to bed. One night I found the whole watch of the Garza asleep in a ring with their feet to the coals, like the spokes of a wheel, and the air so foul that the lantern had gone out; we dragged them on deck by the heels, and they came to in the snow and abused us for waking them.

      Yesterday the light stayed on the mainmast a hand's breadth higher than the notch that I cut last week. I showed it to the whole party, one at a time. The vessels are tight, the gear is in better order than when it left the yard, and we have sennit enough to go round the world with, should that turn out to be what we are doing. I ask for more tallow and for a different cook.
    es: |
      Como lo más de la gente está alojada en tierra, en las chozas de tepes, cada semana se manda una cuadrilla a vivir en las naos para que no se mueran, y a mí, Juan de Lezama, me han puesto al frente, porque de todos modos había de estar aquí. Un casco que se deja solo en agua fría se deshace antes que uno que navega. Necesita que lo pisen, lo oreen, lo achiquen y le echen juramentos. He venido a creer que a los hombres les pasa casi lo mismo, y he dispuesto el trabajo pensando en unos y otros.

      Tenemos unas siete horas de lo que llaman día. El sol sale por el norte, anda un trecho por lo alto de los cerros como quien busca una cabra perdida, y lo deja. Antes de hacer otra cosa hay que quitar a mazazos el hielo de los cables y palear la nieve por la borda. Luego reparto las faenas. Conservo las guardias de mar con sus nombres, aunque no vamos a ninguna parte, para que nadie olvide que existe una hora de levantarse.

      Confieso que no todo lo de la lista hacía falta. He hecho pasar el mismo lastre a babor y volverlo a su sitio, y hay en la Santa Olalla una guindaleza que se ha adujado tantas veces que ya sabría hacerlo sola. Pero nunca dejo que el hombre lo sepa. El trabajo que se sabe inútil es castigo, y así me planto delante con cara grave y una plomada, y digo que va algo mejor, pero que todavía no me quedo tranquilo.

      {register}

      Los que se salvaron de la Golondrina se han repartido entre nosotros, y son los más difíciles de emplear. Andan juntos y todo lo comparan con cómo se hacía en ella. Era un barquichuelo mojado, celoso y de mal genio, y no le dijeron una palabra buena mientras flotó, pero ahora resulta que solo le faltaba hablar. Les he dado el batel para que lo cuiden como suyo, y le han pintado en la proa una golondrina con hollín y aceite de lobo.

      Están también los que en abril tomaron el mal partido, que me llegan con la señal del hierro en las piernas. Me dijeron que los tuviese aparte. No tengo sitio, y una sierra de dos manos no pregunta qué opiniones tuvo cada cual. Pongo a uno de ellos abajo y a un leal arriba, y los cambio a mediodía para que a los dos les toque su parte de serrín. Al acabar un tablón largo suelen ver las cosas de la misma manera.

      Por las noches les dejo los recortes. Han hecho cucharas, piezas de ajedrez, un rabel y un modelo de la iglesia de San Telmo, sobre cuyo número de gradas hay disputa perpetua. Uno que fue pastor viene tallando su aldea, casa por casa, y la arma sobre la escotilla y va mudando a los vecinos según la hora, de modo que en cualquier momento sabe decir quién está en la fuente. Al principio me dio cuidado, pero es el más firme que tengo.

      A quienes hay que vigilar es a los que dejan de quejarse. Cuando uno ya no maldice el frío, y se sienta sin manoplas, y contesta con buenos modos, lo mando a la gavia con un recado para el vigía, y luego caigo en que se me olvidó una parte y lo vuelvo a mandar. Si baja llamándome viejo chocho, tiene remedio. Dos no lo hicieron, y los envié en el batel al cirujano, y a uno de ellos lo hemos enterrado después.

      El fuego es mi gran temor, porque se sentarían dentro si pudieran. Permito un brasero por nao, sobre cama de arena, con un hombre al lado que no tiene otra cosa que hacer, y es el oficio más codiciado de la armada. Calientan en él balas de hierro y se las llevan a dormir. Una noche hallé a toda la guardia de la Garza dormida en corro con los pies hacia las brasas, como rayos de una rueda, y el aire tan viciado que se había apagado la linterna; los sacamos a cubierta por los talones, y volvieron en sí en la nieve y nos insultaron por despertarlos.

      Ayer la luz se detuvo en el palo mayor un palmo más arriba de la muesca que hice la semana pasada. Se lo enseñé a toda la cuadrilla, uno por uno. Las naos están estancas, el aparejo mejor que cuando salió del astillero, y tenemos cajeta para dar la vuelta al mundo, si resulta ser eso lo que estamos haciendo. Pido más sebo y otro cocinero.
- role: routine
  kind: {en: brotherhood book, es: libro de cofradía}
  date: 1532-10-08
  days: 42
  register: faults
  title: {en: "The forecastle's own court in the Santa Olalla", es: "El juzgado de proa de la Santa Olalla"}
  summary:
    en: An old seaman explains the customs by which the hands judged small offences among themselves.
    es: Un marinero viejo explica los usos con que la gente juzgaba entre sí las faltas menudas.
  text:
    en: |
      The master having found this book under my mat and asked what it is, and whether it is a conspiracy, I, Ruy Cascales, the oldest seaman in the Santa Olalla, answer that it is the opposite. It is the book of the Bench. There has been a Bench in every vessel that I have served in since I was ten, and in my father's before me, and the only new thing about this one is that we have a man who can write. I understand that since April the officers do not like to see five sailors with their heads together, and so I shall explain it all.

      The Bench is three men, chosen on the first Sunday out by putting caps in a bucket, except that the oldest is always one. It sits on the spare anchor stock. It hears whatever is too small to take aft and too big to forget, which is most of what happens among forty people living in a space like a hen house. It has no power whatever, save that a man who will not abide by it finds that nobody hears him when he speaks or passes him anything, and I never knew one hold out beyond the fourth day.

      Where the fault deserves irons or the stocks, or touches the King's gear, we go to the boatswain and tell him what we think would be fair, and he orders it as if it had just occurred to him. This has always been the way, and a good boatswain would be hurt if it were mentioned. So the master will find here some sentences that he believed were his own. These are the cases since we left the winter harbour.

      {register}

      Our laws are not written, but anyone can say them. Do not wake a man for nothing. Do not ask what he did ashore before he came. Do not count another's mouthfuls. Do not say the word drowned, nor whistle, nor speak of roast meat after dark. If you have dry tinder and he has none, it is his tinder. If you must weep, go to the lee side, where it will be taken for spray, and whoever sees you there is to remark on the weather.

      The fines go into a stocking, in the form of notches on a stick, since nobody has any money. They are to be paid on the day of reckoning at San Telmo, and are for a lamp before Our Lady of the Mole, for the widows, and for a dinner. We have planned this dinner in great detail. It has been altered many times, and there is a party for lamb and a party for sucking pig, but discussion of it is allowed only on feast days and before sunset, for the reason given above.

      The Bench also does what is needful when a man dies. It washes him and sews him, and sees that the stone at his feet is a good one. It sells his things at the mast, and it is the custom to bid far more than they are worth, because the price goes to his people; I have myself given a month's pay for a broken comb. And it appoints one who knew him to learn by heart the name of his village and what is to be said there, and hears him repeat it every so often.

      The master asks whether the Bench had any part in the business of Captain Salcedo. It sat that night, and I will tell him what was decided, though it is against custom. It was decided that gentlemen who had never asked our opinion on any other subject could do without it on that one, and that we would be asleep. Some of the young ones were for joining and were sat upon, in the plain sense of the words. That is why he had so little trouble forward, which I believe he has put down to his speech.

      I do not say that we are never wrong. In the winter we sent a grummet to silence for a week over a missing pair of mittens, and then they turned up inside the accuser's own sleeve. For that case there is a custom too. The three judges stood before the boy bareheaded while he said whatever he liked to them for the length of one glass, and he had a surprising amount ready. I have not heard that the judges ashore have any such rule, and I offer it to them freely.

      They say that there is an opening in the land ahead and that we are to go into it. If so, there will be bad nights and short tempers, and more need of us than ever. I ask to have the book back. If the master wishes to read it from time to time he is welcome, but he should not look at the leaf with the corner turned down, which concerns a name that he is called and how it came to be chosen.
    es: |
      Habiendo hallado el maestre este libro debajo de mi estera, y preguntado qué es y si es conjuración, yo, Ruy Cascales, el marinero más viejo de la Santa Olalla, respondo que es lo contrario. Es el libro del Banco. Ha habido Banco en todas las naos en que he servido desde los diez años, y antes en las de mi padre, y lo único nuevo de este es que tenemos uno que sabe escribir. Entiendo que desde abril no gustan los oficiales de ver a cinco marineros con las cabezas juntas, y así lo explicaré todo.

      El Banco son tres hombres, que se sacan el primer domingo de mar echando los bonetes en un balde, salvo que el más viejo es siempre uno. Se sienta en el cepo del ancla de respeto. Conoce de todo lo que es muy chico para llevarlo a popa y muy grande para olvidarlo, que es lo más de cuanto pasa entre cuarenta personas metidas en un gallinero. No tiene poder ninguno, sino que al que no lo acata nadie le oye cuando habla ni le alcanza cosa alguna, y no he conocido quien aguante más del cuarto día.

      Cuando la falta merece grillos o cepo, o toca a los pertrechos del Rey, vamos al contramaestre y le decimos lo que nos parece justo, y él lo manda como si se le acabara de ocurrir. Siempre se ha hecho así, y un buen contramaestre se ofendería si se mentase. De modo que el maestre hallará aquí algunas sentencias que creía suyas. Estos son los casos desde que salimos de la invernada.

      {register}

      Nuestras leyes no están escritas, pero cualquiera las sabe decir. No despiertes a nadie en balde. No le preguntes qué hizo en tierra antes de venir. No le cuentes los bocados. No digas la palabra ahogado, ni silbes, ni hables de carne asada después de oscurecer. Si tienes yesca seca y él no, la yesca es suya. Si has de llorar, vete a sotavento, donde pasará por salpicadura, y el que te vea allí ha de decir algo del tiempo.

      Las multas van a una media, en forma de muescas en un palo, porque nadie tiene dinero. Se pagarán el día de las cuentas en San Telmo, y son para una lámpara a Nuestra Señora del Muelle, para las viudas y para una comida. Esta comida la tenemos pensada muy por menudo. Se ha mudado muchas veces, y hay un bando del cordero y otro del lechón, pero solo se permite tratar de ella en días de fiesta y antes de ponerse el sol, por la razón dicha arriba.

      El Banco hace también lo necesario cuando muere uno. Lo lava y lo cose, y mira que la piedra de los pies sea buena. Vende sus cosas al pie del palo, y es costumbre pujar mucho más de lo que valen, porque el precio es para los suyos; yo mismo he dado la paga de un mes por un peine roto. Y nombra a uno que lo conociese para que aprenda de memoria cómo se llama su pueblo y qué se ha de decir allí, y de cuando en cuando le toma la lección.

      Pregunta el maestre si el Banco tuvo parte en lo del capitán Salcedo. Se juntó aquella noche, y le diré lo que se acordó, aunque va contra el uso. Se acordó que unos caballeros que nunca nos habían pedido parecer sobre otra cosa podían pasarse sin él en aquella, y que estaríamos dormidos. Algunos mozos querían sumarse y hubo que sentárseles encima, en el sentido llano de las palabras. Por eso tuvo tan poco trabajo a proa, cosa que creo que él achaca a su plática.

      No digo que nunca erremos. En el invierno condenamos a un grumete a una semana de silencio por unas manoplas que faltaban, y luego parecieron dentro de la manga del acusador. También para ese caso hay costumbre. Los tres jueces estuvimos descubiertos delante del muchacho mientras nos decía cuanto quiso por espacio de una ampolleta, y tenía preparado muchísimo. No he oído que los jueces de tierra tengan regla semejante, y se la ofrezco de balde.

      Dicen que hay por delante una abertura en la tierra y que vamos a meternos por ella. Si es así, habrá malas noches y poca paciencia, y haremos más falta que nunca. Pido que se me devuelva el libro. Si el maestre quiere leerlo de vez en cuando, sea enhorabuena, pero no mire la hoja de la esquina doblada, que trata de un mote que le tienen puesto y de cómo se escogió.
