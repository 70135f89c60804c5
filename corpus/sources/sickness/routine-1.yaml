- role: routine
  kind: {en: invoice, es: factura}
  date: 1531-07-22
  days: 20
  register: drugs
  title: {en: "An apothecary's note delivered with the medicine chest", es: "Nota de un boticario entregada con el arca de las medicinas"}
  summary:
    en: The drugs made up for the surgeon at San Telmo, with advice on keeping them at sea.
    es: Los remedios preparados para el cirujano en San Telmo, con consejos para guardarlos en la mar.
  text:
    en: |
      To Maese Yáñez, with the chest, by my two apprentices, who are not to be given anything to drink. I have filled your order as nearly as the treasurer's allowance permits. You asked for enough to serve the whole company for two years, and he has allowed about what I sell to the canons in a wet spring. I went to see him about it, and he asked me whether it was not the case that sea air is healthy. I have therefore made the quantities smaller and the labels larger, which has often been found to do as well.

      The chest is of cypress, which the worm dislikes, with iron corners and rope handles. It was my father's, and has been to Barbary and back without anything in it being used, the patient having been a bishop who was afraid of it. Each pot sits in its own hole, in a collar of felt, and is tied down with bladder. The trays lift out in one order only. If you find that the lid will not close, do not sit on it, as the last surgeon did, but take everything out and begin again.

      Since you may be knocked on the head and someone else have to dispense, I have marked everything for those who cannot read. A red thread round the neck means that it goes on the outside of the man, and a white thread on the inside. A black thread means that it will kill him in either place if there is too much. Where I have drawn an arrow pointing downward, or upward, the sense will be plain. Two arrows together are for strong constitutions, and the patient should first be moved to the lee side.

      The contents are as follows, weighed on my own scales before a clerk of the treasury, who kept his hat on in the shop and ate my liquorice. Everything is of this year's gathering, except what improves with age or is not known to get worse.

      {register}

      Your enemies will be damp, heat and seamen. Against the damp, have the roots and leaves out on a cloth every fine day, and stand over them. In the hot latitudes the ointments will turn to oil and the syrups will work and blow their covers; skim them and say nothing. Against the seamen I know no remedy. They will eat anything sweet and drink anything that smells of wine, and I once supplied a galley on which the whole stock of a preparation for piles was spread on bread. I have put a little aloes in whatever could bear it.

      When a thing runs out, you may use another in its place, according to the table that I have pasted inside the lid. It is the same that we use ashore, more often than the physicians suppose. When the substitute runs out, keep the pot. Rinse it with warm water and give the water, and after that give water out of it without rinsing, and let the man see you measure it with great care. I have been forty years behind a counter, and I would not say this to a layman, but I have had some very good results from the pot.

      You asked what I have for the swelling of the gums that the Portuguese speak of on long passages. I have looked in Dioscorides and in Mesue and it is not there, from which I infer that it is not a real disease, or else that it is the fault of the Portuguese. I have put in some extra myrrh. My wife, whose father was a fisherman, says that you should take a string of onions and a sack of lemons, and I pass this on so that I may tell her I have done so. It is not the kind of thing that one can put on a bill.

      The leeches are in the stone jar, and travel at your risk. Change their water weekly and do not let it be salt. If they climb to the neck of the jar it means bad weather, but I would not mention this to the pilot, as people do not like to be helped.

      In return I have a favour to ask. If you should come where rhubarb grows, or camphor, or the true cinnamon, look at the living plant and tell me what it is like. I have handled them all my life as one handles the bones of saints, in small dry pieces, and I should like to know before I die whether they have flowers. A leaf pressed in your book would do. Payment is to be in three parts, of which I expect to see the first. Cristóbal Almonte, at the sign of the Mortar, by the fish gate.
    es: |
      A maese Yáñez, con el arca, por mano de mis dos aprendices, a quienes no se dará de beber. He servido su pedido hasta donde consiente la libranza del tesorero. Pedía vuestra merced lo bastante para toda la compañía durante dos años, y él ha librado más o menos lo que les vendo a los canónigos en una primavera húmeda. Fui a hablarle, y me preguntó si no era cierto que el aire de la mar es sano. He hecho, pues, más pequeñas las cantidades y más grandes los rótulos, cosa que muchas veces se ha visto que aprovecha igual.

      El arca es de ciprés, que no gusta a la carcoma, con cantoneras de hierro y asas de soga. Fue de mi padre, y ha ido a Berbería y vuelto sin que se gastase nada de ella, porque el paciente era un obispo que le tenía miedo. Cada bote va en su agujero, con su collar de fieltro, y tapado con vejiga. Las bandejas salen en un solo orden. Si ve que la tapa no cierra, no se siente encima, como hizo el último cirujano, sino sáquelo todo y vuelva a empezar.

      Como puede ser que le den un golpe en la cabeza y tenga que despachar otro, lo he señalado todo para quien no sepa leer. Hilo colorado al cuello quiere decir que va por fuera del hombre, e hilo blanco, que por dentro. Hilo negro quiere decir que lo matará en cualquiera de los dos sitios si se pone demasiado. Donde he dibujado una flecha hacia abajo, o hacia arriba, el sentido será claro. Las dos flechas juntas son para complexiones recias, y antes conviene llevar al paciente a sotavento.

      El contenido es el que sigue, pesado en mis balanzas delante de un oficial de la tesorería, que no se quitó el sombrero en la tienda y se comió mi regaliz. Todo es de la cosecha de este año, salvo lo que mejora con la edad o no se sabe que empeore.

      {register}

      Sus enemigos serán la humedad, el calor y los marineros. Contra la humedad, saque raíces y hojas en un paño todos los días buenos, y no se aparte de ellas. En las alturas calientes los ungüentos se harán aceite y los jarabes hervirán y saltarán las tapas; espúmelos y calle. Contra los marineros no conozco remedio. Se comen todo lo dulce y se beben todo lo que huele a vino, y una vez surtí una galera donde untaron en pan cuanto había de un preparado para las almorranas. He puesto un poco de acíbar en todo lo que lo sufría.

      Cuando se acabe una cosa puede usar otra en su lugar, conforme a la tabla que he pegado dentro de la tapa. Es la misma que usamos en tierra, más a menudo de lo que suponen los médicos. Cuando se acabe la sustituta, guarde el bote. Enjuáguelo con agua tibia y dé el agua, y después dé agua de él sin enjuagarlo, y que el hombre le vea medirla con mucho tiento. Llevo cuarenta años detrás de un mostrador, y no se lo diría a un lego, pero con el bote he tenido muy buenos sucesos.

      Me preguntaba qué tengo para esa hinchazón de encías de que hablan los portugueses en las travesías largas. He mirado en Dioscórides y en Mesué y no viene, de donde infiero que no es mal verdadero, o bien que la culpa es de los portugueses. He puesto algo más de mirra. Mi mujer, que es hija de pescador, dice que lleve una ristra de cebollas y un costal de limones, y se lo traslado para poder decirle que lo he hecho. No es cosa que pueda ponerse en una factura.

      Las sanguijuelas van en la orza de piedra, y viajan a su riesgo. Múdeles el agua cada semana, y que no sea salada. Si suben al cuello de la orza es señal de mal tiempo, pero yo no se lo diría al piloto, que a la gente no le gusta que la ayuden.

      A cambio tengo que pedirle una merced. Si llega adonde se cría el ruibarbo, o el alcanfor, o la canela verdadera, mire la planta viva y dígame cómo es. Los he manejado toda la vida como se manejan los huesos de los santos, en pedacitos secos, y querría saber antes de morirme si echan flor. Bastaría una hoja prensada en su libro. El pago ha de ser en tres plazos, de los cuales cuento con ver el primero. Cristóbal Almonte, en la botica del Almirez, junto a la puerta del pescado.
- role: routine
  kind: {en: daybook, es: libro diario}
  date: 1531-09-20
  days: 36
  register: patients
  title: {en: "The surgeon's daybook for the first weeks at sea", es: "Libro diario del cirujano en las primeras semanas de mar"}
  summary:
    en: Queasy landsmen, small injuries and the ordering of the morning visit.
    es: Mareos de la gente de tierra, lesiones menudas y el orden de la visita de la mañana.
  text:
    en: |
      I have been given for my practice a space under the forecastle ladder, the size of a confessional, which I share with a coil of cable and the ship's cat. I cannot stand up in it, and a patient cannot lie down, so that we meet halfway. There is a hook for a lantern. I had a shop in the square at home with a brass basin over the door and a bench where people came to hear the news, and I left it because I found the life confined. I note this here in case I should ever be inclined to give advice.

      For the first four days there was only one complaint, and I had it myself. Of the soldiers, the clerks and the gentlemen, not one in ten kept his feet. They lay about the waist in heaps, rolling from side to side together like fish in a boat, and a hidalgo who had fought at Pavia asked me in a whisper to open a vein and not close it. The seamen recommended a piece of fat pork on a string. I have tried wormwood, a paper of saffron on the stomach and looking at the horizon, and find that the best remedy is for it to be the fifth day.

      Now that they are up, I have established an order. After the morning hymn a boy goes round beating a basin, and whoever is ailing comes to the foot of the mainmast. I see the hurts first, then the fevers, and last those who wish to tell me something that began eleven years ago. On Mondays and Fridays, weather allowing, I am rowed to the other vessels, and am hoisted up their sides in a loop of rope with my instruments in my teeth. In each of them there is a barber or a handy man who does what he can between visits, and I undo what I can.

      I mean to write down every case, however slight, with what I did. My old master kept no book, and so was able to believe to the end of his life that all his patients had recovered. These are the entries so far.

      {register}

      I see from them that a vessel is chiefly a machine for pinching people. Everything in it is heavy, is hung from something, and is on its way to somewhere else. The old hands go through it all like cats along a shelf, and the new ones put their fingers wherever a rope is about to be. Cuts heal badly, being never dry. On the other hand I have not seen a single cold in the head since we lost the land, though they are wet from morning to night, and I should like to ask some physician why that is.

      There is a great difference in how they come to me. The landsmen come at once, with a scratch, and bring a friend. The seamen do not come at all, and I have to hunt them. One had been going aloft for a week with two fingers broken and lashed to a spike, and was annoyed at being found out, because he feared that I would take them off. They have their own physic, consisting of tar for the outside and garlic for the inside, and a Biscayan who cures sprains by treading on them. I have watched him, and I am sorry to say that he is good.

      Of shammers I have had few as yet, the work being light and the food still recognisable. I do not treat them harshly. A man who says that his back hurts when it does not has usually something else that hurts, for which there is no word that he could use before the boatswain. I give him a day and something bitter. There is a boy of twelve who has come every morning with a pain in a different place, and I have discovered that what he needs is to sit for a quarter of an hour with the cat.

      My fees are a difficulty. By the contract I am to treat everybody for my wages, except for wounds got in quarrels, which the winner pays. It is remarkable how many men in this fleet have fallen down a ladder on to a knife.

      The lice have already got from the forecastle to the cabin, without regard to rank. I have asked that the men be made to wash their shirts once a fortnight and that they be forbidden to relieve themselves in the hold in bad weather, and the master has promised to think about it, in the tone of one humouring a passenger. Taken all together they are as sound a body of men as I ever saw, brown, fat and noisy. I have used hardly anything from the chest. It begins to look as though I shall have very little to do.
    es: |
      Me han dado para ejercer un hueco debajo de la escala del castillo, del tamaño de un confesonario, que comparto con una aduja de cable y con el gato de la nao. Yo no quepo de pie y el paciente no cabe echado, de modo que nos encontramos a medio camino. Hay un gancho para el farol. Tenía yo en mi pueblo una tienda en la plaza, con su bacía de latón sobre la puerta y un banco adonde venía la gente a saber noticias, y la dejé porque aquella vida me parecía estrecha. Lo apunto aquí por si alguna vez me diera por dar consejos.

      Los cuatro primeros días no hubo más que un mal, y lo tuve yo también. De los soldados, escribientes y caballeros, ni uno de cada diez se tuvo en pie. Yacían a montones por el combés, rodando juntos de banda a banda como pescado en una barca, y un hidalgo que estuvo en Pavía me pidió en voz baja que le abriese una vena y no se la cerrase. Los marineros recomendaban un trozo de tocino atado a un cordel. He probado el ajenjo, un papel de azafrán sobre el estómago y mirar al horizonte, y hallo que el mejor remedio es que sea el quinto día.

      Ahora que están levantados he puesto orden. Después de la oración de la mañana va un paje tocando una bacía, y quien se siente mal acude al pie del palo mayor. Veo primero los golpes, luego las calenturas y al final a los que quieren contarme algo que empezó hace once años. Lunes y viernes, si el tiempo deja, me llevan a remo a las otras naos y me izan por el costado en un seno de cabo, con la herramienta entre los dientes. En cada una hay un barbero o un mañoso que hace lo que puede entre visita y visita, y yo deshago lo que puedo.

      Pienso escribir todos los casos, por leves que sean, con lo que hice. Mi maestro no llevaba libro, y así pudo creer hasta el fin de sus días que todos sus pacientes habían sanado. Estos son los asientos hasta hoy.

      {register}

      Veo por ellos que una nao es ante todo un ingenio para pillar a la gente. Todo en ella pesa, cuelga de algo y va de camino a otra parte. Los veteranos pasan por en medio como gatos por un vasar, y los nuevos ponen los dedos dondequiera que va a estar un cabo. Los cortes cierran mal, porque nunca están secos. En cambio no he visto un solo romadizo desde que perdimos la tierra, aunque andan mojados de la mañana a la noche, y me gustaría preguntar a algún médico por qué será.

      Hay gran diferencia en el modo de acudir. Los de tierra vienen en seguida, con un rasguño, y traen a un amigo. Los de mar no vienen, y tengo que cazarlos. Uno llevaba una semana subiendo a la jarcia con dos dedos rotos y trincados a un pasador, y le molestó verse descubierto, porque temía que se los cortase. Tienen su propia medicina, que consiste en alquitrán por fuera y ajo por dentro, y un vizcaíno que cura las torceduras pisándolas. Lo he estado observando, y siento decir que es bueno.

      Fingidores he tenido pocos todavía, porque el trabajo es liviano y la comida aún se reconoce. No los trato con dureza. El que dice que le duele la espalda sin dolerle suele tener otra cosa que le duele, para la cual no hay palabra que pueda usar delante del contramaestre. Le doy un día y algo amargo. Hay un paje de doce años que ha venido cada mañana con un dolor en un sitio distinto, y he averiguado que lo que necesita es estarse un cuarto de hora sentado con el gato.

      Mis derechos son una dificultad. Por el asiento he de curar a todos por mi sueldo, salvo las heridas de pendencia, que las paga el que gana. Es notable cuántos hombres de esta armada se han caído por una escala encima de un cuchillo.

      Los piojos han pasado ya del castillo a la cámara, sin respeto de calidades. He pedido que se obligue a la gente a lavar la camisa cada quince días y que se le prohíba aliviarse en la bodega con mal tiempo, y el maestre ha prometido pensarlo, con el tono de quien lleva el humor a un pasajero. En conjunto son la gente más sana que he visto, morena, gorda y alborotadora. Apenas he gastado nada del arca. Va pareciendo que tendré muy poco que hacer.
- role: routine
  kind: {en: report, es: parte}
  date: 1532-03-10
  days: 32
  register: patients
  title: {en: "Return of the barber of the Garza to the surgeon", es: "Parte del barbero de la Garza al cirujano"}
  summary:
    en: What an unlicensed hand did for the hurt and ailing while no boat could cross from the flagship.
    es: Lo que hizo un mancebo sin examen por heridos y dolientes mientras no pudo cruzar ningún batel de la capitana.
  text:
    en: |
      Maese, you told me when you were last aboard that I was to do nothing until you came again, except shave and put on rags, and that you would come on Friday. That was five weeks ago. I do not say it as a reproach, for I saw what the sea was like, and for part of the time we did not know where you were or whether you were. But things happened which would not wait for Friday, and I have done some of them, and I think it best to tell you before you look under the bandages.

      You know that I am not examined. I was three years with a barber in Utrera, where I swept up, and held the basin, and was let do the left side of the customer. I shipped as a seaman and only got this office because I owned a razor. All I had was that, the small box you left, a sailmaker's needle and what I could remember of watching through the curtain. I have also a picture of a man with all the weapons stuck in him, showing where each goes, but none of ours was hurt in those places.

      On the night of the great blow a gun got loose and went about the deck among the watch. When it had been caught there were five lying down, and everybody looked at me. I went behind the pump and was sick, and then I came back and said in your voice, Bring a light and stand away. It is a wonderful thing, that voice. They brought a light and stood away. After that I could hardly tell them that it was all I knew, and so I knelt by the nearest and felt him all over slowly, to gain time, and found that I could tell what was wrong.

      I have kept a list as you do. The clerk wrote it, and has made some of the treatments sound more decided than they were. It has all who came to me, for that night's work or anything since.

      {register}

      There is one who is not in the list because I did not know what to call it. His leg was broken below the knee with the bone looking out. The captain said that it must come off and sent for the cook's cleaver, and the man got hold of my ear and asked me not to. So I washed it with the captain's wine, and two men pulled until the bone went in, and I sewed it up as one does a fowl, leaving a corner open, and boxed it in barrel staves. It ran for three weeks and now it has stopped. It is a little shorter than the other and points somewhat outward, but it is warm.

      I have made mistakes. I drew the wrong tooth from the cooper, and then, being flustered, the wrong one again, and he has said that he will keep the bad one as it is now the only one on that side. I gave the white-thread powder for the red in one case, and the man says that it did him good. I bled a soldier and could not find how to make it stop, and sat with my thumb on the place from vespers until the morning watch, talking to him about bulls so that he should think it was part of the cure.

      And there was the Galician boy, who had no mark on him at all, only the gun had leaned on his belly. He said that he was quite comfortable, and got whiter, and asked me if it was serious, and I said no. He died about four. I have gone over it a great many times. I should like you to tell me, when you come, whether there was anything that a real surgeon would have done, and I should like you to tell me the truth, but if there was, perhaps not on the first day.

      I have found out one thing by myself, which you may know already. If I tell a man that it will hurt, and how long for, and count it aloud, he keeps stiller than if I tell him that it will not. I count rather fast towards the end.

      I am out of lint, thread and the brown ointment. The men have begun calling me Maese, and I have told them not to, though not very loudly. The captain has been short with me since the matter of the leg, and indeed he is short with everyone, and has people to his cabin in the evenings with the door shut. If it is allowed, I would like to come across to you on quiet days and be shown the inside of things properly. I can bring my own razor. Your servant, Blas, barber of the Garza.
    es: |
      Maese: me dijo vuestra merced la última vez que estuvo a bordo que no hiciese nada hasta su vuelta, salvo afeitar y poner trapos, y que vendría el viernes. De eso hace cinco semanas. No lo digo por reproche, que ya vi cómo estaba la mar, y parte del tiempo no sabíamos dónde estaba vuestra merced ni si estaba. Pero pasaron cosas que no querían esperar al viernes, y algunas las he hecho yo, y me parece mejor decírselo antes de que mire debajo de las vendas.

      Ya sabe que no soy examinado. Estuve tres años con un barbero de Utrera, donde barría y tenía la bacía, y me dejaban hacer el lado izquierdo del parroquiano. Me embarqué de marinero, y si tengo este oficio es por ser dueño de una navaja. No contaba más que con ella, con la cajita que me dejó, una aguja de velero y lo que recordaba de mirar por la cortina. Tengo también una estampa de un hombre con todas las armas clavadas, que enseña dónde va cada una, pero ninguno de los nuestros se hirió en esos sitios.

      La noche del gran temporal se soltó una lombarda y anduvo por la cubierta entre los de guardia. Cuando la sujetaron había cinco en el suelo, y todos me miraron. Me fui detrás de la bomba y devolví, y luego volví y dije con la voz de vuestra merced: traigan luz y apártense. Es cosa maravillosa esa voz. Trajeron luz y se apartaron. Después de aquello mal podía decirles que no sabía más, así que me arrodillé junto al más cercano y lo fui tentando despacio, por ganar tiempo, y hallé que conocía lo que tenía.

      He llevado lista como vuestra merced. La escribió el escribiente, y ha hecho que algunas curas suenen más resueltas de lo que fueron. Están todos los que acudieron a mí, por lo de aquella noche o por cualquier cosa después.

      {register}

      Hay uno que no va en la lista porque no supe qué nombre ponerle. Tenía la pierna rota por debajo de la rodilla, con el hueso asomado. El capitán dijo que había que cortarla y mandó por la cuchilla del cocinero, y el hombre me agarró de la oreja y me pidió que no. Conque se la lavé con el vino del capitán, y tiraron dos hasta que entró el hueso, y la cosí como se cose una gallina, dejando una esquina abierta, y la encajoné en duelas. Manó tres semanas y ya ha parado. Es un poco más corta que la otra y mira algo hacia fuera, pero está caliente.

      He cometido yerros. Al tonelero le saqué la muela que no era, y luego, con el azoramiento, otra que tampoco, y ha dicho que se queda con la mala, porque ya es la única de ese lado. En un caso di los polvos del hilo blanco por los del colorado, y el hombre dice que le sentaron bien. Sangré a un soldado y no hallaba cómo pararlo, y estuve con el pulgar puesto desde vísperas hasta el cuarto del alba, hablándole de toros para que pensase que era parte de la cura.

      Y estuvo lo del grumete gallego, que no tenía señal ninguna, sino que la lombarda se le había apoyado en el vientre. Decía que estaba muy a gusto, y se iba poniendo blanco, y me preguntó si era cosa grave, y le dije que no. Murió hacia las cuatro. Le he dado muchísimas vueltas. Querría que cuando venga me diga si había algo que hubiera hecho un cirujano de verdad, y querría que me dijese lo cierto, pero si lo había, quizá no el primer día.

      Una cosa he descubierto yo solo, que quizá ya sepa. Si le digo a uno que le va a doler, y cuánto rato, y se lo cuento en voz alta, se está más quieto que si le digo que no. Hacia el final cuento bastante deprisa.

      Se me han acabado las hilas, el hilo y el ungüento pardo. La gente ha empezado a llamarme maese, y les he dicho que no lo hagan, aunque no muy alto. El capitán está seco conmigo desde lo de la pierna, y a decir verdad lo está con todos, y recibe gente en su cámara por las noches con la puerta cerrada. Si se permite, me gustaría pasar a la capitana los días de bonanza y que me enseñase como es debido las cosas por dentro. Puedo llevar mi navaja. Su servidor, Blas, barbero de la Garza.
- role: routine
  kind: {en: rule, es: regla}
  date: 1532-09-29
  days: 30
  register: nursing
  title: {en: "Rule of the brotherhood formed by the seamen to tend the bedridden", es: "Regla de la cofradía fundada por los marineros para asistir a los encamados"}
  summary:
    en: The duties, dues and fines agreed before the mast, with the first month's turns.
    es: Las obligaciones, cuotas y multas acordadas a proa, con los turnos del primer mes.
  text:
    en: |
      In the name of God and of Saint Roch, and of his dog, who brought him bread when nobody else would. We, seamen and grummets of the four vessels, having seen in the winter how it goes with a man who is down and has no friend, and that it is a matter of luck who has one, have agreed to take the luck out of it. We have no licence from a bishop, there being none within two thousand leagues, but the chaplain has heard this read and says that he sees no harm in it. The boatswain's mate is writing it, and the words are everybody's.

      First, any man may be a brother, of whatever nation, and whichever side he was on in April, and that matter is not to be spoken of at a bedside. Officers may join but shall have no more voice than others, and shall carry the bucket in their turn. The entrance is one needle, or a span of clean cloth, or the like. The dues are a spoonful from each man's wine on Sundays, when there is wine, to be kept in a jar with two locks for the use of those who are lying down.

      Item, when a brother cannot get up, the two who sleep on either side of him shall tell the steward of the brotherhood before the next watch, and not wait to see whether he is going to leave his blanket. He shall then be visited three times between one dawn and the next. The visitor shall give him drink, turn him, look underneath, and stay for as long as it takes to say five Paternosters, though he need not say them. He shall not tell him that he looks bad. He shall not tell him of another man who had the same thing.

      Item, the turns shall go by the list and not by liking, so that the disagreeable may be as well served as the rest. They shall be written down, that nobody may say he has done more than he has. Those of the month past, in which we have been trying how it would work, are these.

      {register}

      Item, the ration of a man who is down is sacred. Whoever fetches it shall whistle all the way from the steward's hatch to the bed. If the man cannot eat it, it shall be kept for him one day, and after that it goes to the common pot and not to the one who fetched it, since we do not wish anyone to have an interest. Nobody shall buy, bespeak or try on the clothes of a living person. Nobody shall take a wager on him, except that he will get well.

      Item, the fines. For missing a turn, two turns. For coming drunk, if anyone should find the means, one turn and to tell the rest of us how. For roughness, to be lifted and put down again three times by the same method. For holding the nose, nothing, as it cannot be helped, but it should be done before coming round the screen. For pretending to be ill in order to be visited, to be visited by all the brothers, one after another, throughout a whole night, each asking how he does.

      Item, the brotherhood owns a blanket, a feeding spoon, a pot with a lid and a pillow with real feathers. The pillow goes to the worst case. Since it has been noticed that men are frightened when they see it coming, it shall also be lent from time to time, by lot, to someone who has only a boil.

      Item, when the surgeon says that there is no more to do, the man shall not be left alone at any hour, and someone shall have hold of his hand or his foot so that he knows it. Whatever message he gives shall be learned by three brothers in three different vessels. Afterwards we will wash him and sew him up ourselves, with a proper seam, and not as it was done in June. The stones for his feet shall be chosen beforehand and privately, and not be carried past him while he can see.

      Item, those of us who get home shall go to the house of each who does not, within the year, on foot if need be, and shall say that it was quick and that he spoke of them. This is to be said in all cases, and the chaplain has told us that he would rather not be asked about it. The brotherhood shall last until there is only one left, and he may have the jar. Agreed at the foremast on Michaelmas Day, by show of hands, such as we have, and marked below by all.
    es: |
      En el nombre de Dios y de San Roque, y de su perro, que le llevaba pan cuando nadie más quería. Nosotros, marineros y grumetes de las cuatro naos, habiendo visto en el invierno cómo le va al que cae y no tiene un amigo, y que tenerlo es cosa de suerte, hemos acordado quitar de en medio la suerte. No tenemos licencia de obispo, por no haber ninguno en dos mil leguas, pero el capellán ha oído leer esto y dice que no le ve daño. Lo escribe el guardián, y las palabras son de todos.

      Primeramente, puede ser hermano cualquiera, de la nación que sea y estuviera del lado que estuviera en abril, y de aquello no se hablará junto a una cama. Pueden entrar los oficiales, pero no tendrán más voz que los otros y llevarán el balde cuando les toque. La entrada es una aguja, o un palmo de lienzo limpio, o cosa semejante. La cuota es una cucharada del vino de cada uno los domingos, cuando haya vino, que se guardará en una botija de dos llaves para los que estén acostados.

      Ítem, cuando un hermano no pueda levantarse, los dos que duermen a sus lados avisarán al mayordomo de la cofradía antes de la guardia siguiente, sin esperar a ver si va a dejar la manta. Se le visitará entonces tres veces de un alba a otra. El visitante le dará de beber, lo volverá, mirará debajo y se quedará lo que se tarda en rezar cinco padrenuestros, aunque no hace falta que los rece. No le dirá que tiene mala cara. No le hablará de otro que tuvo lo mismo.

      Ítem, los turnos irán por lista y no por afición, para que los antipáticos estén tan bien servidos como los demás. Se pondrán por escrito, porque nadie diga que ha hecho más de lo que ha hecho. Los del mes pasado, en que hemos estado probando cómo saldría, son estos.

      {register}

      Ítem, la ración del caído es sagrada. Quien vaya por ella vendrá silbando todo el camino desde la escotilla del despensero hasta la cama. Si el hombre no puede comerla, se le guardará un día, y después irá a la olla común y no al que la trajo, porque no queremos que nadie tenga interés. Nadie comprará, apalabrará ni se probará la ropa de persona viva. Nadie apostará sobre ella, si no es a que sana.

      Ítem, las penas. Por faltar a un turno, dos turnos. Por venir borracho, si alguno hallare el modo, un turno y decirnos a los demás cómo. Por brusquedad, ser alzado y vuelto a dejar tres veces por el mismo método. Por taparse las narices, nada, pues no se puede remediar, pero hágase antes de pasar la cortina. Por fingirse malo para que lo visiten, ser visitado por todos los hermanos, uno detrás de otro, durante una noche entera, preguntándole cada uno cómo se encuentra.

      Ítem, son bienes de la cofradía una manta, una cuchara, un bacín con tapa y una almohada de pluma verdadera. La almohada es para el más grave. Como se ha notado que los hombres se asustan al verla venir, se prestará también de cuando en cuando, por suertes, a alguno que no tenga más que un divieso.

      Ítem, cuando el cirujano diga que no hay más que hacer, no se dejará solo al hombre a ninguna hora, y alguien lo tendrá cogido de la mano o del pie para que lo sepa. El recado que diere lo aprenderán tres hermanos de tres naos distintas. Después lo lavaremos y lo coseremos nosotros, con costura como Dios manda, y no como se hizo en junio. Las piedras para los pies se escogerán de antemano y en secreto, y no se pasarán por delante de él mientras pueda ver.

      Ítem, los que lleguemos a nuestra tierra iremos a casa de cada uno de los que no lleguen, dentro del año, a pie si es menester, y diremos que fue cosa breve y que se acordó de ellos. Esto se dirá en todos los casos, y el capellán nos ha dicho que prefiere que no se le consulte. La cofradía durará hasta que no quede más que uno, y ese podrá quedarse con la botija. Acordado al pie del trinquete el día de San Miguel, a mano alzada, con las manos que tenemos, y señalado abajo por todos.
- role: routine
  kind: {en: register, es: registro}
  date: 1533-01-12
  days: 30
  register: vows
  title: {en: "The chaplain's book of promises made by the bedridden", es: "Libro del capellán con las promesas de los encamados"}
  summary:
    en: Offerings pledged to the saints in return for health, and the friar's rules for accepting them.
    es: Ofrendas prometidas a los santos a cambio de la salud y las reglas del fraile para admitirlas.
  text:
    en: |
      A vow is a debt, and a debt should be written down. I began this book because the men were calling me at all hours to witness what they had promised, and then lying awake for fear that they would forget it, or that they would die and Heaven would be left with a claim against their children. Now that it is in ink they are easier. I go round with it after the morning prayer, on my knees, which is taken for devotion and is in fact the only way that I can get along the deck.

      I have had to make some rules. I do not accept a vow from a man in delirium, or in the hour before dawn, when they will promise anything. I do not accept what is not his to give, such as that his daughter shall be a nun. I do not accept what cannot be performed, and have struck out a pilgrimage to Jerusalem on the hands, and a candle as thick as the mainmast. And I do not let anyone promise never to sin again, since we may yet be saved, and I should not like him to begin his new life as a perjurer.

      There was at first a kind of auction. One would offer a pound of wax, and his neighbour, overhearing, would offer two, supposing that there was only so much health to be had and that it would go to the highest bidder. The poorer ones were in despair. I have explained that Our Lady does not keep a shop, and that the widow's mite was preferred to all the rest, whereupon several wished to lower their offers in order to be preferred. I now take each man's promise privately, with my ear to his mouth, which is a penance for us both.

      These are the ones that stand at present. I have put a value on each, at the prices of San Telmo as well as we can remember them, so that it may be stopped from the man's wages if he desires, or commuted if he should lose the necessary limbs.

      {register}

      Reading them over, I notice how they have altered. In the first weeks it was all silver and processions. Now that they are weaker they promise smaller things, and nearer home, and more often to some person than to a saint. They go back through their lives as one goes through a house looking for a draught, and they find it in some trifle, a word said to a father, a dog not fed. I had been hearing the confessions of these men for a year and a half and had been told nothing but fornication. It is only now that I am getting their sins.

      They ask me whether it works. I say that God is not bound, but that He is not deaf. They point out that a man who promised a chalice went over the side on Tuesday, while the one next to him, who has promised nothing and blasphemes, is sitting up. I say that we cannot see the whole account. One of them, a caulker, said very gently that he was not complaining, Father, he only thought that someone should let Them know up there that the system was not being properly run. I have mentioned it.

      As to those who die, I have ruled that the debt is cancelled, the condition not having been met. But their friends will not have it so. They come and ask me what he had promised and tell me to move it under their own names, and when the friend dies it is moved again, so that there is one grummet who is now answerable for three pairs of wax legs and a marriage. I have told him that he cannot be held to the marriage. He says that he would at least like to go and look at her.

      There is one who is not of our faith, or not very far into it, and who asked whether he might be put in the book all the same. He wished to promise a cock to somebody whose name I did not catch, at a certain tree. I have a small separate leaf for matters on which I mean to consult my superiors.

      I have been asked what I have vowed myself. Having nothing of my own, and having already promised everything at my profession, I was at a loss, but I did not like to be the only one. I have therefore undertaken that if I see our cloister again I will never more complain of the lentils. It is not entered above because I cannot put a price on it. The ink is nearly done, and I have been thinning it with sea water, so that whoever finds the last lines faint is not to suppose that they were less sincerely meant.
    es: |
      Un voto es una deuda, y las deudas deben escribirse. Empecé este libro porque los hombres me llamaban a todas horas para que fuese testigo de lo que habían prometido, y luego se desvelaban de miedo a olvidarlo, o a morirse y que el cielo quedase con acción contra sus hijos. Ahora que está en tinta descansan más. Hago con él la ronda después de la oración de la mañana, de rodillas, lo cual se toma por devoción y es en verdad la única manera que tengo de andar por la cubierta.

      He tenido que poner algunas reglas. No admito voto de quien delira, ni en la hora de antes del alba, cuando prometen cualquier cosa. No admito lo que no es suyo, como que su hija será monja. No admito lo que no puede cumplirse, y he tachado una romería a Jerusalén sobre las manos y un cirio grueso como el palo mayor. Y a nadie dejo prometer que no volverá a pecar, porque todavía podemos salvarnos, y no querría que empezase su nueva vida siendo perjuro.

      Hubo al principio una especie de almoneda. Ofrecía uno una libra de cera, y el vecino, al oírlo, ofrecía dos, suponiendo que la salud era tasada y se remataría en el mejor postor. Los más pobres se desesperaban. Les he explicado que Nuestra Señora no tiene tienda, y que el cornado de la viuda fue preferido a todo lo demás, con lo cual varios quisieron bajar su oferta para ser preferidos. Ahora tomo la promesa de cada uno en secreto, con la oreja en su boca, que es penitencia para los dos.

      Estas son las que están en pie al presente. A cada una le he puesto valor, a los precios de San Telmo según alcanzamos a recordarlos, para que pueda descontarse del sueldo si el hombre lo desea, o conmutarse si perdiera los miembros necesarios.

      {register}

      Al repasarlas advierto cómo han ido mudando. Las primeras semanas todo era plata y procesiones. Ahora que están más flacos prometen cosas más chicas y más de casa, y más veces a una persona que a un santo. Recorren su vida como quien recorre los cuartos buscando por dónde entra el aire, y lo hallan en una nonada, una palabra dicha a un padre, un perro sin comer. Año y medio llevaba confesando a estos hombres y no me habían contado más que fornicaciones. Solo ahora me van llegando sus pecados.

      Me preguntan si da resultado. Les digo que Dios no está obligado, pero que no es sordo. Me hacen notar que uno que prometió un cáliz fue por la borda el martes, mientras que el de al lado, que no ha prometido nada y blasfema, ya se sienta. Les digo que no vemos la cuenta entera. Uno de ellos, calafate, me dijo con mucha mansedumbre que él no se quejaba, padre, que solo pensaba que alguien debería avisar allá arriba de que aquello no se estaba llevando bien. Lo he hecho presente.

      En cuanto a los que mueren, he resuelto que la deuda se extingue, por no haberse cumplido la condición. Pero sus amigos no lo consienten. Vienen a preguntarme qué había prometido y me mandan pasarlo a su nombre, y cuando muere el amigo se vuelve a pasar, de suerte que hay un grumete que responde ya de tres pares de piernas de cera y de un casamiento. Le he dicho que al casamiento no se le puede obligar. Dice que por lo menos le gustaría ir a verla.

      Hay uno que no es de nuestra fe, o no ha entrado mucho en ella, y que preguntó si podía ponérsele en el libro de todos modos. Quería prometer un gallo a alguien cuyo nombre no entendí, al pie de cierto árbol. Tengo una hojita aparte para las materias que pienso consultar con mis superiores.

      Me han preguntado qué he prometido yo. Como no tengo nada mío y ya lo prometí todo al profesar, no sabía qué hacer, pero no me gustaba ser el único. Me he obligado, pues, si vuelvo a ver nuestro claustro, a no quejarme nunca más de las lentejas. No va asentado arriba porque no sé ponerle precio. La tinta se acaba y la vengo alargando con agua de mar, de modo que quien halle pálidos los últimos renglones no ha de pensar que se dijeron con menos verdad.
- role: routine
  kind: {en: daybook, es: libro diario}
  date: 1533-05-28
  days: 50
  register: patients
  title: {en: "Cases seen at the shore hut during the loading", es: "Casos vistos en la choza de tierra durante la carga"}
  summary:
    en: The complaints of men who are well fed again, noted by the surgeon's pupil.
    es: Los achaques de la gente ya bien comida, anotados por el discípulo del cirujano.
  text:
    en: |
      The surgeon has gone over to Sulaya to see a man who has been bitten by something, and has left me the hut, the book and the second-best lancet. I was a crossbowman until February, when he chose me to learn his art because I was the only one who watched what he was doing to my own leg. He says that I have good hands and no imagination, and that this is the right way round. I am to write up each week what I have seen and what I think, keeping the two apart.

      What I see is that men who have been starved and are then let loose in a garden do not become healthy, but only ill in more ways. In the great sea they all had one thing. Now no two have the same. They eat fruit by the hatful, green or ripe, and pork at midnight, and drink a wine that is drawn from a tree in the morning and is vinegar by the evening, so that they feel bound to finish it. Several have swelled so fast that their skins are marked like a woman's after childbed. They come to me holding their sides and ask what can have caused it.

      Then there is the climate, in which nothing dries and everything grows. A scratch that at home would be gone by Sunday is by Sunday the size of a coin, with a raised edge. There is a mould that lives between the toes and another that goes in rings. There is a small leech in the grass, and a large one in the stream, and a thing in the sand that lays its eggs under the toenail. I found a seed sprouting in a man's ear. He had been complaining for some days of a rustling.

      Here is the book for the time that I have had a share in it. The ordinary hurts are from the loading, which goes on all day in the sun with sacks that weigh as much as the men do.

      {register}

      The carriers of cloves have a complaint of their own. The dust is so hot that it takes the skin from the shoulders and the inside of the nose, and those who stow it in the hold come up after a quarter of an hour drunk and weeping, and cannot taste anything for a week. But I have noticed that none of them has toothache. I tried putting a clove in the hollow tooth of a gunner, and he went quiet at once and then kissed me. I have told the factor, who says that it is very interesting and that the clove must be paid for.

      There is also a class of patient who comes after dark and begins by talking about a friend. I have been told what to give the friend and to say that it will be worse if he does not leave off. The island people say that we brought this evil and ours say that they found it here. The surgeon says that every nation names it after the neighbours, and that if ever a people is discovered who have no neighbours he will be curious to hear what they call it.

      The islanders wash all over twice a day, in the river, even the old, and I was taught that this opens the pores to every kind of corruption. I have been watching for them to die of it. So far they have fewer sores than we, and no lice to speak of, and they stand a little to windward when they talk to us. The old woman who cured our gums passes the hut most mornings and looks in at what I am doing, and makes a small noise with her tongue. I have started to wash my hands before she comes, to save the noise, and it is odd, but the cuts I dress seem to do better on those days.

      For practice I have been given a pig's foot, which I cut and sew up every evening until it is too far gone, and then I am given another. My stitches were at first like those on a sack. The surgeon now says that he would not be ashamed to be that pig.

      What I think is as follows. I think that about a third of those who come would get well whatever I did, and a third will not whatever I do, and that the art is to find the other third and not get in the way of the first. I told this to the surgeon before he left, expecting to be cuffed. He asked how long it had taken me to arrive at it, and I said since Easter, and he said that it had taken him twenty years and that I was not to tell the patients.
    es: |
      El cirujano ha pasado a Sulaya a ver a uno a quien ha mordido no se sabe qué, y me ha dejado la choza, el libro y la segunda lanceta. Yo fui ballestero hasta febrero, cuando me escogió para aprender su arte porque era el único que miraba lo que me estaba haciendo en mi propia pierna. Dice que tengo buenas manos y ninguna imaginación, y que así es como debe ser y no al revés. He de escribir cada semana lo que he visto y lo que pienso, sin mezclar lo uno con lo otro.

      Lo que veo es que los hombres que han pasado hambre y a quienes luego sueltan en una huerta no se ponen sanos, sino malos de más maneras. En el gran mar todos tenían una sola cosa. Ahora no hay dos con la misma. Comen fruta a sombreradas, verde o madura, y puerco a medianoche, y beben un vino que se saca de un árbol por la mañana y a la tarde es vinagre, por lo que se creen obligados a acabarlo. Varios han engordado tan deprisa que tienen la piel rayada como una recién parida. Vienen sujetándose los ijares y me preguntan de qué podrá ser.

      Luego está el temple de la tierra, donde nada se seca y todo crece. Un arañazo que en mi pueblo se habría ido para el domingo, aquí el domingo es como una moneda, con el borde levantado. Hay un moho que vive entre los dedos de los pies y otro que va en redondeles. Hay una sanguijuela chica en la hierba, y una grande en el arroyo, y un bicho en la arena que pone los huevos debajo de la uña. A uno le hallé una semilla brotada en el oído. Llevaba unos días quejándose de un rumor como de hojas.

      Aquí va el libro del tiempo en que he tenido parte en él. Los golpes ordinarios son de la carga, que dura todo el día al sol, con costales que pesan tanto como los hombres.

      {register}

      Los que acarrean clavo tienen su mal propio. El polvo es tan caliente que les pela los hombros y las narices por dentro, y los que lo estiban en la bodega suben al cuarto de hora borrachos y llorando, y no le toman el gusto a nada en una semana. Pero he reparado en que a ninguno le duelen las muelas. Probé a meterle un clavo en la muela hueca a un lombardero, y se calló en el acto y luego me dio un beso. Se lo he contado al factor, que dice que es muy curioso y que el clavo hay que pagarlo.

      Hay también una clase de paciente que viene de noche y empieza hablando de un amigo. Me tienen dicho lo que he de darle al amigo, y que le advierta que irá a peor si no lo deja. Los de la isla dicen que ese mal lo trajimos nosotros, y los nuestros que lo hallaron aquí. Dice el cirujano que cada nación le pone el nombre de la vecina, y que si algún día se descubre una gente sin vecinos tendrá curiosidad por oír cómo lo llama.

      Los isleños se lavan enteros dos veces al día, en el río, hasta los viejos, y a mí me enseñaron que eso abre los poros a toda corrupción. He estado atento a ver si se morían. Por ahora tienen menos llagas que nosotros y casi ningún piojo, y se ponen un poco a barlovento para hablarnos. La vieja que nos curó las encías pasa casi todas las mañanas por la choza, se asoma a lo que hago y chasca la lengua. He dado en lavarme las manos antes de que venga, por ahorrarme el chasquido, y es cosa rara, pero parece que los cortes que curo esos días van mejor.

      Para ejercitarme me han dado una mano de puerco, que corto y coso cada tarde hasta que está demasiado pasada, y entonces me dan otra. Al principio mis puntos eran como los de un costal. Ahora dice el cirujano que no le daría vergüenza ser ese puerco.

      Lo que pienso es lo siguiente. Pienso que un tercio de los que vienen sanarían hiciera yo lo que hiciera, y otro tercio no sanará haga lo que haga, y que el arte está en dar con el tercio que queda y no estorbar al primero. Se lo dije al cirujano antes de irse, esperando un pescozón. Me preguntó cuánto había tardado en sacarlo, y le dije que desde Pascua, y contestó que a él le había costado veinte años y que no se lo dijese a los pacientes.
