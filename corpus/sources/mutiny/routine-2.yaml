- role: routine
  kind: {en: letter, es: carta}
  date: 1532-07-25
  days: 42
  register: guard
  title: {en: "Álvar Mencos writes to his father from the hold", es: "Álvar Mencos escribe a su padre desde la bodega"}
  summary:
    en: The former ensign describes his life on the chain and the companions to whom he is fastened.
    es: El que fue alférez describe su vida en la cadena y a los compañeros a quienes va sujeto.
  text:
    en: |
      Sir and father: I have been refused paper several times, and am given this today because it is the feast of Saint James and the gaoler is a little drunk. It is the back of some leaves from his book. You will have been told what I did, and I shall not trouble you with reasons, which I had in great plenty and which were all excellent. You sent me to sea with a sword, a letter to Captain Salcedo and the advice to attach myself to a man of birth and stick to him. I mention this only to show that I have been an obedient son.

      I am the eleventh on a chain. On my right hand is a cook's mate called Zampo, who joined us because he was told that there would be bacon, and who is thus the only one of the conspirators to have obtained his object. On my left is a Galician who has not yet grasped what it was about. I have not been farther than a yard from either since April. I had never before known any person of that kind, except to give him my horse, and I supposed that they thought about nothing. They think continually, and tell me.

      We are roused in the dark and rowed ashore, and walk a league to where there are some trees, bent over like old women. We cut them and carry them back. At first I tried to do it in a manner which showed that I was not used to it. Then I tried to do more than anyone, for the same reason. It was Zampo who pointed out that either way I was pulling him over, and that if I would only keep step like a Christian we might all get home to supper; and I have found that there is a great deal in this.

      Of our nights you may judge from the other side of these sheets, where the sentries have put down our doings. I have read it with some mortification. I had imagined that I was enduring my fall with a silent grandeur which must be making an impression, and I find that I appear only as a person who asks to be moved. The rest is accurate. The story about the bishop is still going on.

      {register}

      I must tell you one thing that is not in the trial. It is there that I put the match to the gun, and that it missed fire. It is not there that I could see them quite well. The fog had thinned, and Ocaña was in front, with his mouth open, and behind him a man who had mended my boot the week before. I had time to think, and what I thought was that the captain was watching me. I pressed it down and held it there, father, I even blew on it. Somebody whom I shall never know had been there before me with a bit of wax.

      I have been a murderer in everything but the noise, and I go about among the people whom I killed, and they give me their opinion of the weather. The man who mended my boot is sometimes our sentry. He has asked me how it is wearing. Fray Anselmo says that I have been given what very few are, the chance to see the other road as well as the one that I took, and that I should leave off staring at it and be thankful. I try; but I look at everyone's thumbs.

      Of the captain I will hear no ill. He was kind to me and he believed what he said, and it may yet turn out that he was right and that we shall all leave our bones at the end of this coast. But I have had leisure to notice that in all our meetings, where we spoke so much of the sufferings of the poor sailors, it never occurred to us to have one in. They knew that it would fail. Zampo says that anyone could have told us, since we had put nobody in charge of waking the others.

      You would not know me. I have a beard, which has come out a different colour from my hair, and I can pick a coal out of the fire with my fingers. I dream very often of the dining room at home, but I am always bringing in the logs.

      There is talk of a pardon when the spring comes. If so I shall ask to go before the mast, as I am now fit for nothing else and am rather good at it. Do not spend money on lawyers, and do not let my mother go to the Queen. You may tell the neighbours that I am in charge of the timber. If a large man with a burn on his chin should ever come to the kitchen door and say that he knew me, I beg that you will have him in by the front, and give him bacon until he asks you to stop. Your son, Álvar.
    es: |
      Señor y padre: Varias veces me han negado papel, y hoy me dan este porque es día de Santiago y el carcelero está algo bebido. Es el dorso de unas hojas de su libro. Ya le habrán contado lo que hice, y no lo cansaré con razones, que tuve en abundancia y todas excelentes. Vuestra merced me envió a la mar con una espada, una carta para el capitán Salcedo y el consejo de arrimarme a un hombre de linaje y no apartarme de él. Lo digo solo para que vea que he sido hijo obediente.

      Soy el undécimo de una cadena. A mi derecha va un pinche llamado Zampo, que se nos unió porque le dijeron que habría tocino, y que es por tanto el único conjurado que logró su propósito. A mi izquierda, un gallego que aún no ha entendido de qué se trataba. Desde abril no me he apartado una vara de ninguno de los dos. Nunca había tratado a gente de esa clase sino para darle el caballo, y suponía que no pensaban en nada. Piensan sin parar, y me lo cuentan.

      Nos levantan a oscuras, nos llevan a tierra y andamos una legua hasta donde hay unos árboles, encorvados como viejas. Los cortamos y los traemos. Al principio procuraba hacerlo de modo que se viese que no estaba acostumbrado. Luego procuré hacer más que nadie, por la misma razón. Fue Zampo quien me hizo ver que de las dos maneras lo tiraba al suelo, y que si quisiera llevar el paso como un cristiano podríamos llegar todos a cenar; y he hallado que hay en esto mucha doctrina.

      De nuestras noches juzgará por la otra cara de estos pliegos, donde los centinelas han apuntado nuestros hechos. Lo he leído con alguna mortificación. Me figuraba que sufría mi caída con una callada grandeza que por fuerza hacía impresión, y hallo que solo figuro como uno que pide que lo muden de sitio. Lo demás es exacto. El cuento del obispo sigue todavía.

      {register}

      He de decirle una cosa que no está en el proceso. Allí consta que arrimé la mecha a la pieza y que no dio fuego. No consta que yo los veía muy bien. Había aclarado la niebla, y Ocaña venía delante, con la boca abierta, y detrás uno que me había remendado la bota la semana anterior. Tuve tiempo de pensar, y lo que pensé fue que el capitán me estaba mirando. La apreté y la mantuve, padre, y hasta soplé. Alguien a quien nunca conoceré había pasado antes que yo con un poco de cera.

      He sido homicida en todo menos en el ruido, y ando entre la gente que maté, y me dan su parecer sobre el tiempo. El que me remendó la bota es a veces nuestro centinela. Me ha preguntado qué tal me va saliendo. Dice Fray Anselmo que se me ha dado lo que a muy pocos, ver el otro camino además del que tomé, y que deje de mirarlo y dé gracias. Lo intento; pero a todo el mundo le miro los pulgares.

      Del capitán no quiero oír mal. Fue bueno conmigo y creía lo que decía, y aún puede resultar que tuviese razón y que dejemos todos los huesos al cabo de esta costa. Pero he tenido lugar de advertir que en todas nuestras juntas, donde tanto hablábamos de los trabajos de los pobres marineros, nunca se nos ocurrió hacer pasar a uno. Ellos sabían que saldría mal. Dice Zampo que cualquiera nos lo habría dicho, pues no habíamos encargado a nadie despertar a los demás.

      No me conocería vuestra merced. Tengo barba, que me ha salido de otro color que el pelo, y saco una brasa de la lumbre con los dedos. Sueño muy a menudo con el comedor de casa, pero siempre soy el que entra con la leña.

      Se habla de un perdón para la primavera. Si llega, pediré servir a proa, que ya no valgo para otra cosa y no se me da mal. No gaste en letrados, ni deje que mi madre acuda a la Reina. A los vecinos puede decirles que tengo a mi cargo la madera. Si alguna vez llega a la puerta de la cocina un hombre grande, con una quemadura en la barbilla, y dice que me conoció, le ruego que lo haga entrar por la principal y le dé tocino hasta que él pida que pare. Su hijo, Álvar.
- role: routine
  kind: {en: search record, es: diligencia de registro}
  date: 1532-10-20
  register: arms
  title: {en: "Search of the chests after a false alarm in the strait", es: "Registro de las arcas tras una falsa alarma en el estrecho"}
  summary:
    en: A white rag in the rigging raises fear of a second rising, and the constable looks for hidden weapons.
    es: Un trapo blanco en la jarcia hace temer un segundo alzamiento, y el alguacil busca armas escondidas.
  text:
    en: |
      At anchor in a reach of the strait, under a mountain that has no name yet. I, Gil de Baracaldo, constable, record the proceedings of yesterday, and I should be obliged if this paper could be kept at the bottom of the box. At first light the lookout of the Esperanza saw a white rag tied in the mizzen shrouds of the Garza. He told the boatswain, who told the master. While they were looking at it, another was seen to be run up in the Santa Olalla, and a man on her forecastle was observed to wave.

      It must be understood that we have been nine days in this place, between walls, with the wind coming down on us from unexpected directions and the lead finding no bottom, and that nobody has slept. It had been argued at the last council whether to go on, and some had been for turning back. All this was in our minds. The captain-general came on deck, looked for about as long as it takes to thread a needle, and went grey; and he said very quietly that he had pardoned them once.

      I was sent with both boats, and every man who could be trusted, to go through the fleet from the keel up. We boarded the Garza on both sides at once with a shout. The people were at breakfast. I had them all driven into the waist and those who had been on the chain set apart, and they went to one side without being told, and stood in their old order, and some put their feet together. Then we opened the chests and sounded the linings, there and in the other vessels, and I list what was found and in whose keeping.

      {register}

      It will be seen that this is a good deal, considering that every weapon was given up in April. I thought that I had uncovered something very large. But on comparing the names with the record of the trial I could find no sense in it, for there was hardly a thing in the chests of the pardoned men, who own nothing and are searched in their dreams. Nearly all of it belonged to persons of proved loyalty. Being asked why they had hidden it, each said that it was in case of another rising. They had been keeping an eye on one another since the winter.

      I then had the rag taken down and brought to me, and asked who had put it there. After some time a gunner came forward and said that it was his, and that it was not a rag but his drawers. He said that it was the first morning without rain since we entered the strait. The article in the Santa Olalla proved to be of the same nature, its owner having seen the first and thought it a good idea; and the man who waved was drying his hands. I examined both garments and am satisfied that they could not have been meant as a signal, or not of anything political.

      I went back and made my report in the cabin. The captain-general asked me to repeat the material word. He then put his head down on the chart, and his shoulders shook, and I did not know which kind it was and looked at the compass until it was over. He has not been well. Afterwards he had himself rowed to the Garza, and went along the row of those whom I had set apart, who were still standing there because I had forgotten to dismiss them, and he took off his cap and begged their pardon, each by name.

      One of them said that it was no matter and that he would have thought the same. Another, who lost two toes in the winter, said nothing, and kept his eyes on the mountain; and I think that the captain-general was more obliged to that one. It has been ordered that the men shall have the breakfast that was spoilt, and that the chests which we broke be mended at the King's charge. The weapons go to the armourer, and no one is to be punished for them, since that would mean punishing the whole of the well-affected party.

      The business cost us a whole tide, and the only fair wind that we have had this week, as the pilot has mentioned to me more than once.

      It is further ordered that washing shall be hung forward of the mainmast only, and that anything white shall be hung together with something of another colour. The lookout has been commended, for he did see what he said that he saw. I have been asked by several persons today whether I have arrested any more linen, and I give notice that the ordinance against reproaching a man with the past applies to constables.
    es: |
      Surtos en un tramo del estrecho, bajo un monte que aún no tiene nombre. Yo, Gil de Baracaldo, alguacil, asiento las diligencias de ayer, y agradecería que este papel se guardase en el fondo de la caja. Al clarear, el vigía de la Esperanza vio un trapo blanco atado en los obenques de mesana de la Garza. Se lo dijo al contramaestre, que se lo dijo al maestre. Mientras lo miraban se vio izar otro en la Santa Olalla, y se observó que un hombre agitaba los brazos en su castillo.

      Ha de entenderse que llevamos nueve días en este lugar, entre paredes, con el viento cayéndonos encima por donde menos se espera y la sonda sin hallar fondo, y que nadie ha dormido. En la última junta se había disputado si seguir, y algunos estuvieron por volverse. Todo eso teníamos en la cabeza. Subió el capitán general, miró lo que se tarda en enhebrar una aguja y se puso ceniciento; y dijo muy bajo que ya los había perdonado una vez.

      Me enviaron con los dos bateles y toda la gente de confianza a registrar la armada de la quilla para arriba. Abordamos la Garza por ambas bandas a un tiempo, con gran grita. Estaban almorzando. Los hice juntar a todos en el combés y apartar a los que estuvieron en la cadena, y ellos se fueron a un lado sin que se lo dijesen, y se pusieron por su orden de antes, y algunos juntaron los pies. Luego abrimos las arcas y tanteamos los forros, allí y en las otras naos, y pongo lo que se halló y en poder de quién.

      {register}

      Se verá que es bastante, para haberse entregado todas las armas en abril. Creí haber descubierto algo muy grande. Pero al cotejar los nombres con los autos no le hallé sentido, porque apenas había cosa en las arcas de los perdonados, que nada poseen y hasta en sueños se ven registrados. Casi todo era de personas de probada lealtad. Preguntados por qué lo escondían, cada uno dijo que por si había otro alzamiento. Llevaban desde el invierno vigilándose unos a otros.

      Hice entonces bajar el trapo y pregunté quién lo había puesto. Al cabo de un rato se adelantó un lombardero y dijo que era suyo, y que no era trapo, sino sus calzoncillos. Dijo que era la primera mañana sin lluvia desde que entramos en el estrecho. La prenda de la Santa Olalla resultó ser de la misma naturaleza, por haber visto su dueño la primera y parecerle buena idea; y el que agitaba los brazos se estaba secando las manos. Reconocí ambas piezas y quedo persuadido de que no podían ser señal, o no de cosa política.

      Volví y di parte en la cámara. El capitán general me hizo repetir la palabra principal. Luego puso la cabeza sobre la carta y le temblaron los hombros, y yo no supe de cuál de las dos cosas era y estuve mirando la aguja hasta que pasó. No anda bueno. Después se hizo llevar a la Garza, y recorrió la fila de los que yo había apartado, que seguían allí porque se me olvidó despedirlos, y se quitó la gorra y les pidió perdón, a cada uno por su nombre.

      Uno dijo que no importaba y que él habría pensado lo mismo. Otro, que perdió dos dedos en el invierno, no dijo nada y no apartó los ojos del monte; y creo que el capitán general se lo agradeció más a este. Se ha mandado que la gente reciba el almuerzo que se le estropeó, y que las arcas que rompimos se compongan a costa del Rey. Las armas van al armero, y a nadie se castigará por ellas, pues sería castigar a todo el partido de los bien intencionados.

      El negocio nos costó una marea entera y el único viento bueno de esta semana, según me ha recordado el piloto más de una vez.

      Se manda además que la ropa se tienda solo a proa del palo mayor, y que todo lo blanco se cuelgue junto con algo de otro color. Se ha felicitado al vigía, porque en efecto vio lo que dijo que veía. Varias personas me han preguntado hoy si he prendido más ropa blanca, y hago saber que la ordenanza contra echar en cara lo pasado reza también con los alguaciles.
- role: routine
  kind: {en: inquiry record, es: auto de pesquisa}
  date: 1534-10-09
  register: testimony
  title: {en: "A judge unpicks the canvas and reads the old evidence", es: "Un juez descose la lona y lee la probanza vieja"}
  summary:
    en: The Council's examiner tries to have the declarations of Puerto Quebranto confirmed by the survivors.
    es: El pesquisidor del Consejo intenta que los supervivientes ratifiquen las declaraciones de Puerto Quebranto.
  text:
    en: |
      The licentiate Pedro Gaitán, commissioned by the Council to review the proceedings taken against Rodrigo Salcedo and to report on his appeal, to the president. I have been at San Telmo five weeks. The record was delivered to me by the notary in the state in which it has been round the world, sewn in sailcloth with a stitch that my secretary could not undo, so that we had to send out for a sailor. It smells of cloves and bilge. Some creature has eaten a passage through it from the accusation to the sentence, without, so far as I can see, affecting the sense.

      I came prepared to find it a barbarous piece of work, and as to form it is. The judge was the injured party. The assessors were his subordinates, the accused had no advocate, the terms were not observed, and one of the documents is written on a cheese wrapper. I counted nineteen grounds of nullity before dinner on the first day. I must add that I have sat twelve years in the chancery, where we commit none of these errors, and that I do not recall a cause in which the court was so evidently trying to find out what had happened.

      The law requires that witnesses in a capital matter be heard a second time and confirm what they said. I therefore had the names called at the door of the customs house on three successive days. My secretary began by writing did not appear against each, and was proposing to fine them, until the notary, who was standing by, asked to see the list and went down it saying where each one was. After that we did not call them aloud. I give the substance of the declarations, with the subscription as it stands in the original.

      {register}

      Of those who are alive I have examined all that could be found sober and would come. They are the most unsatisfactory witnesses that I ever met with. They do not contradict their evidence; they listen to it with interest, as to news of a stranger, and say that if it is written there it must be so. One, on hearing that he had sworn that a certain man threatened him with a dagger, said that it could not be the same, because that man had afterwards carried him about for a month like a baby, and he would like it taken out.

      I could not get them to tell me who had been on which side. I do not think that it is a conspiracy, or not wholly. They say that it was before the great sea, in the tone in which we say before the Flood. When I pressed an old seaman, and reminded him that this was the gravest crime known to the law, he begged my pardon and said that he did remember it, it was the time that they had the bacon. Two of them came together and sat holding each other's sleeves, and I found afterwards from the record that one had broken the other's jaw.

      I put to the pilot Urdaneja, who was an assessor, the question on which the appeal turns, whether Salcedo had reasonable cause to think that the fleet was being led to destruction. He said that he had every cause. I asked whether the sentence was then unjust, and he said no. I observed that he could not have it both ways; and he answered that Salcedo had foretold that if we went on, three men in four would never see home, and that this had proved exact, and that there was also a strait. He asked whether I had any more questions, as he had a boat to look at.

      I went also to the widow, who received me standing. She does not ask for money. She wishes the word traitor removed, so that her son may enter a military order, and she has the chaplain's letter by heart. On the other hand the heirs of Valdeolmos have entered a caveat that nothing be done to reflect on his memory. I find that the two families hear Mass in the same church, at different hours, and that the same old woman is paid by both to keep a lamp.

      My opinion is that the proceedings are void and the sentence correct. If it is annulled, the cause must be tried again from the beginning, between two dead men, on the evidence of the drowned. I recommend that the Council take the appeal under consideration, and continue to do so; and that meanwhile the boy be given his habit as a favour, without reasons. I have had the record sewn up again by the same sailor, who would take nothing for it, and who I understand is in it.
    es: |
      El licenciado Pedro Gaitán, comisionado por el Consejo para revisar lo actuado contra Rodrigo Salcedo e informar sobre su apelación, al presidente. Llevo cinco semanas en San Telmo. El escribano me entregó los autos en el estado en que han dado la vuelta al mundo, cosidos en lona con un punto que mi secretario no supo deshacer, de modo que hubo que mandar por un marinero. Huelen a clavo y a sentina. Algún bicho los ha atravesado desde la acusación hasta la sentencia, sin alterar, a lo que veo, el sentido.

      Venía dispuesto a hallar una obra bárbara, y en la forma lo es. El juez era el ofendido. Los asesores eran sus subordinados, el reo no tuvo abogado, no se guardaron los términos y una de las piezas va escrita en el envoltorio de un queso. El primer día conté diecinueve causas de nulidad antes de comer. Debo añadir que he estado doce años en la chancillería, donde no cometemos ninguno de esos yerros, y no recuerdo pleito en que el tribunal procurase tan a las claras averiguar lo que había pasado.

      Manda la ley que en causa capital los testigos sean oídos segunda vez y se ratifiquen. Hice, pues, vocear los nombres tres días seguidos a la puerta de la aduana. Mi secretario empezó a poner junto a cada uno no compareció, y ya proponía multarlos, cuando el escribano, que estaba presente, pidió la lista y la fue recorriendo y diciendo dónde quedaba cada cual. Desde entonces no los voceamos. Doy la sustancia de las declaraciones, con la suscripción según está en el original.

      {register}

      De los vivos he examinado a cuantos se pudo hallar serenos y quisieron venir. Son los testigos menos satisfactorios que he conocido. No contradicen su dicho; lo escuchan con interés, como nuevas de un extraño, y dicen que si ahí está escrito así será. Uno, al oír que había jurado que cierto hombre lo amenazó con una daga, dijo que no podía ser el mismo, porque ese lo llevó después un mes en brazos como a una criatura, y que le gustaría que se quitase.

      No logré que me dijesen quién estuvo de cada lado. No creo que sea concierto, o no del todo. Dicen que aquello fue antes del mar grande, en el tono en que nosotros decimos antes del Diluvio. Apreté a un marinero viejo, recordándole que es el delito más grave que conoce el derecho, y me pidió perdón y dijo que sí se acordaba, que fue la vez del tocino. Dos vinieron juntos y estuvieron sentados cogidos de la manga, y luego vi por los autos que el uno le había roto la quijada al otro.

      Hice al piloto Urdaneja, que fue asesor, la pregunta de que pende la apelación: si Salcedo tuvo causa razonable para creer que se llevaba la armada a su perdición. Dijo que las tuvo todas. Pregunté si entonces fue injusta la sentencia, y dijo que no. Le advertí que no podían ser ambas cosas; y respondió que Salcedo había anunciado que, de seguir, tres de cada cuatro no volverían a su casa, y que salió exacto, y que también había un estrecho. Me preguntó si tenía más preguntas, porque había de ir a ver una barca.

      Visité asimismo a la viuda, que me recibió de pie. No pide dinero. Quiere que se quite la palabra traidor, para que su hijo pueda entrar en una orden militar, y se sabe de memoria la carta del capellán. Por su parte, los herederos de Valdeolmos han pedido que nada se haga en desdoro de su memoria. Hallo que las dos familias oyen misa en la misma iglesia, a distintas horas, y que ambas pagan a la misma vieja por cuidar de una lámpara.

      Mi parecer es que el proceso es nulo y la sentencia acertada. Si se anula, habrá que ver la causa de nuevo desde el principio, entre dos muertos y con testimonio de ahogados. Aconsejo que el Consejo tome la apelación en consideración, y siga tomándola; y que entretanto se dé al muchacho su hábito por merced, sin razones. He hecho coser otra vez los autos al mismo marinero, que no quiso cobrar nada, y que según entiendo figura en ellos.
- role: routine
  kind: {en: auditor's note, es: reparo de contador}
  date: 1535-02-15
  register: losses
  title: {en: "An auditor's objections to the claims from Puerto Quebranto", es: "Reparos de un contador a las reclamaciones de Puerto Quebranto"}
  summary:
    en: A clerk of the treasury queries the small losses still unpaid since the rising, and the treasurer answers.
    es: Un oficial de la tesorería objeta las pérdidas menudas aún sin pagar desde el alzamiento, y el tesorero responde.
  text:
    en: |
      To the treasurer Fadrique Osorio, from Cristóbal de Nájera, second clerk of accounts. In going through the steward's books of the late fleet I have come upon a bundle of claims by private persons, for goods said to have been lost in the disorders at Puerto Quebranto, which were allowed at the time but for the most part never paid, the fund having run out. Certain survivors and a larger number of heirs are now presenting them. I have given the matter eleven days and regret to say that I cannot pass a single item.

      My first objection is that there are no receipts. In no case has the claimant shown that he owned the article, what he gave for it, or that he has not got it still. I wrote to several asking for the name of the shop. One reply has been received, which I have not filed. The valuations were made by a steward, who is not a sworn appraiser, on a beach, which is not a place of business; and he has in some instances written in the margin such remarks as poor devil, which is not a recognised ground of payment.

      My second is that no allowance has been made for wear. A blanket that had been eight months at sea cannot be rated as a blanket. Moreover, since nearly everything else in the fleet was afterwards lost, rotted or eaten, it is probable that these goods would have perished in any event, so that the rebels may be said only to have anticipated the course of nature by some months. I have worked out a table for this. The claims, before my reductions, are as follows.

      {register}

      My third objection is that several of the things are not property. I can find no precedent for a tooth. A gull is a wild creature and belongs to whoever has it at the moment, and by the claimant's own account it is now the gull. Firewood picked up in an undiscovered country is either nobody's or the King's. As to the articles of food, the claimants were at that date on a reduced ration and bound to declare any private store, so that in proving the loss they prove an offence, and I calculate that on balance they owe us a small sum.

      My fourth is that the Crown is not the debtor. The damage was done by Salcedo, whose effects were sold; but they were sold to sailors, on credit, against wages, and most of the buyers died before earning the price. Thus a dead man's heirs are claiming for a shirt out of a fund which consists of what the same dead man owes for a lute. I have tried to set this out in two columns and have had to lie down. I propose that all parties be cited to appear with their proofs, and that the costs be taken out of the claims, which they would slightly exceed.

      I should mention that a woman has been coming every day about one of the smaller items, a tin saint. I have explained the position to her fully. She does not appear to want the money, which is less than she has spent on the ferry; she says that she gave it to him on the mole, and that this is the only place where she has found it written down that he still had it in April. She asks to be shown the line. I have shown it to her nine times, and it is interfering with the work of the office.

      Answer of the treasurer, on the same sheet. Nájera: Your objections are all sound and I have seldom seen a better paper. I wrote one very like it at your age, about some mules, and was promoted for it, and it still comes into my head at night. The whole bundle amounts to less than we have paid you for examining it. Pay them all, at the figure claimed, the tooth and the gull included, and put it under candles and string, where nobody has ever looked.

      Your table for the wear of blankets you may keep. It is ingenious, and I shall use it against the contractors who supplied them.

      As to the woman, you will cut out the line with a penknife, neatly, and give it to her, and write in the hole that it was done by my order. You will get up when she comes in. Afterwards you may take two days, and I suggest that you spend one of them going out in a boat as far as the bar and back, on an afternoon when there is a little wind, and then tell me whether you kept the receipt for your hat.
    es: |
      Al tesorero Fadrique Osorio, de Cristóbal de Nájera, oficial segundo de cuentas. Repasando los libros del despensero de la pasada armada he dado con un legajo de reclamaciones de particulares, por bienes que se dicen perdidos en los desórdenes de Puerto Quebranto, admitidas en su día pero en su mayor parte nunca pagadas, por haberse agotado el fondo. Las presentan ahora algunos supervivientes y mayor número de herederos. He dedicado al asunto once días y siento decir que no puedo pasar una sola partida.

      Mi primer reparo es que no hay recibos. En ningún caso acredita el reclamante que fuese dueño de la cosa, cuánto dio por ella ni que no la tenga todavía. Escribí a varios pidiendo el nombre de la tienda. Se ha recibido una respuesta, que no he archivado. Las tasaciones las hizo un despensero, que no es tasador jurado, en una playa, que no es lugar de contratación; y en algunos casos ha puesto al margen notas como pobre diablo, que no es título de pago reconocido.

      El segundo es que no se ha descontado el uso. Una manta con ocho meses de mar no puede apreciarse como manta. Además, puesto que casi todo lo demás de la armada se perdió, se pudrió o fue comido después, es probable que estos bienes hubieran perecido de todos modos, de suerte que los rebeldes no hicieron sino adelantarse unos meses al curso de la naturaleza. He compuesto una tabla para ello. Las reclamaciones, antes de mis rebajas, son las siguientes.

      {register}

      Mi tercer reparo es que varias de las cosas no son bienes. No hallo precedente de un diente. La gaviota es animal bravío y pertenece a quien la tenga en el momento, que según el propio reclamante es ahora la gaviota. La leña cogida en tierra no descubierta, o no es de nadie o es del Rey. En cuanto a los comestibles, los reclamantes estaban entonces a ración corta y obligados a declarar toda reserva, de modo que al probar la pérdida prueban una falta, y calculo que en limpio nos deben una pequeña suma.

      El cuarto es que la Corona no es la deudora. El daño lo hizo Salcedo, cuyos efectos se vendieron; pero se vendieron a marineros, al fiado, a cuenta del sueldo, y los más de los compradores murieron antes de ganar el precio. Así, los herederos de un difunto reclaman una camisa contra un fondo que consiste en lo que el mismo difunto debe por un laúd. He intentado ponerlo en dos columnas y he tenido que echarme. Propongo que se cite a todas las partes con sus pruebas, y que las costas se saquen de las reclamaciones, a las que excederían ligeramente.

      Debo mencionar que viene todos los días una mujer por una de las partidas menores, un santo de estaño. Le he explicado la situación por extenso. No parece querer el dinero, que es menos de lo que lleva gastado en la barca; dice que se lo dio ella en el muelle, y que este es el único sitio donde ha hallado escrito que en abril todavía lo tenía. Pide que le enseñen el renglón. Se lo he enseñado nueve veces, y esto entorpece el despacho de la oficina.

      Respuesta del tesorero, en el mismo pliego. Nájera: Todos tus reparos son fundados y pocas veces he visto papel mejor. A tu edad escribí yo uno muy parecido, sobre unas mulas, y me ascendieron por él, y todavía se me viene a la cabeza por las noches. El legajo entero monta menos de lo que te hemos pagado por examinarlo. Págalas todas, por la cifra pedida, con el diente y la gaviota, y cárgalo a velas y cordel, donde nadie ha mirado jamás.

      La tabla del desgaste de las mantas, guárdala. Es ingeniosa, y pienso usarla contra los asentistas que las suministraron.

      En cuanto a la mujer, cortarás el renglón con un cortaplumas, con limpieza, y se lo darás, y escribirás junto al hueco que se hizo por orden mía. Te pondrás de pie cuando entre. Después puedes tomarte dos días, y te aconsejo que gastes uno en ir en barca hasta la barra y volver, una tarde que haga un poco de viento, y luego me dirás si guardaste el recibo del sombrero.
- role: routine
  kind: {en: receipt, es: carta de recibo}
  date: 1534-06-05
  register: arms
  title: {en: "The arsenal keeper receives the exhibits of Salcedo's trial", es: "El tenedor de la atarazana recibe las piezas del proceso de Salcedo"}
  summary:
    en: A sealed chest of weapons kept as evidence is opened at San Telmo and put into store.
    es: Un arca sellada de armas guardadas como prueba se abre en San Telmo y pasa al depósito.
  text:
    en: |
      I, Bernardo Sotomayor, keeper of the royal arsenal of San Telmo, acknowledge that I have this day received from the notary Tomás Illescas one long chest, corded and sealed, said to contain the arms that were produced in evidence against Captain Rodrigo Salcedo and others. It came up from the Esperanza on a handcart, with the last of the ballast. I was not expecting it and have no shelf. I pointed out that my establishment is for weapons that are going to be used, and was told that the courthouse is only for paper and that the church had already refused.

      The notary would not leave until it had been opened and checked in his presence. He says that it has been in his charge for two years and two months, that he has slept on it, and that on three occasions when everything heavy was being thrown into the sea he sat on the lid and showed his commission. I asked him whether it had been worth the trouble. He looked at me as if I had spoken in Turkish and said that it was evidence. He is very thin, and has a way of holding on to the furniture.

      The seals were whole. On raising the lid we found a layer of pepper, which had worked in through the joints, and which I have weighed and reported to the factor so that there shall be no talk. Below that were the articles, each with a parchment tag giving the name of the man who surrendered it or swore to it. I had supposed that the arms of a great treason would look like something. I have seen a more alarming collection taken from apprentices on a Saturday night.

      {register}

      I remarked that a number of things which should have had leather about them had little or none, and that some of the straps and grips that remain have marks in them, in a curve. I was going to put this down to rats. The notary said that it was not rats, that there had been no rats by then, and that he had opened the chest once, in the great sea, by the captain-general's order and before witnesses, and sealed it again; and that I should find a minute of it. I have written fair wear.

      At the very bottom, wrapped in a piece of furred cloth, there is a sword that is not on the list. It is a good plain Toledo blade and the only thing in the chest that has been kept oiled. The notary says that it was Salcedo's own, which he pushed across the table when he was taken, and that it should have been sold with the rest of his goods, but that Valdeolmos withdrew it from the sale, paid the valuation himself, and kept it in his cabin until he died. Nobody knows what he meant to do with it. It was he who oiled it.

      While we were at work some of the men from the vessels, who hang about the arsenal gate for want of knowing where else to go, came in by ones and twos and stood round. I thought that there might be unpleasantness. But they began picking things up and asking one another if they remembered this, and showing how so-and-so had held it, and one put the pot lid on his arm and they laughed until they had to sit down on my shot. Then they fell to reading the tags, or having them read, and after a while they put everything back very tidily and went out.

      I have asked what I am to do with it all and for how long. It appears that it cannot be issued, sold, mended or destroyed until the Council has determined the dead man's appeal. I have in the north loft, on the same terms, a battering ram from the time of the King's grandfather and a bed in which somebody was stabbed, and I have put the chest between them. It will be looked at every year at the inventory and a fresh label tied on.

      The fee for storage is a real a year, payable by the losing party. The notary offered me the first year out of his own pocket, and I found that I had no change.

      The sword I have not entered, since it is not on the list and I cannot receive what has not been sent. I understand that there is a son, about twelve years old, in the upper town. I have stood it behind the door of my office, where it is very likely to be taken by some person passing, and I have told the notary which day I am generally out. He asked for his receipt, and read it through twice; and then he stood for some time in the yard with his arms hanging, like a man who has put down two buckets.
    es: |
      Yo, Bernardo Sotomayor, tenedor de la real atarazana de San Telmo, conozco que he recibido hoy del escribano Tomás Illescas un arca larga, liada y sellada, que dicen contener las armas presentadas como prueba contra el capitán Rodrigo Salcedo y otros. Subió de la Esperanza en un carretón, con lo último del lastre. No la esperaba y no tengo estante. Hice notar que mi casa es para armas que se hayan de usar, y me dijeron que la audiencia es solo para papeles y que la iglesia ya se había negado.

      El escribano no quiso irse hasta que se abriese y cotejase en su presencia. Dice que la ha tenido a su cargo dos años y dos meses, que ha dormido encima, y que en tres ocasiones en que se echaba a la mar todo lo pesado se sentó en la tapa y enseñó su título. Le pregunté si había valido la pena. Me miró como si le hablase en turco y dijo que era prueba. Está muy flaco, y tiene un modo particular de agarrarse a los muebles.

      Los sellos estaban enteros. Al alzar la tapa hallamos una capa de pimienta, que se había colado por las juntas, y que he pesado y declarado al factor para que no haya habladurías. Debajo estaban las piezas, cada una con su rótulo de pergamino y el nombre de quien la entregó o juró sobre ella. Yo suponía que las armas de una gran traición tendrían alguna presencia. Colección más temible he visto quitarles a los aprendices un sábado por la noche.

      {register}

      Advertí que varias cosas que debían llevar cuero tenían poco o ninguno, y que algunas de las correas y empuñaduras que quedan muestran unas marcas en arco. Iba a achacarlo a las ratas. Dijo el escribano que no fueron ratas, que para entonces ya no había ratas, y que él abrió el arca una vez, en el mar grande, por orden del capitán general y ante testigos, y volvió a sellarla; y que hallaría diligencia de ello. He puesto desgaste natural.

      En el fondo, envuelta en un pedazo de paño forrado, hay una espada que no viene en la lista. Es una buena hoja toledana, lisa, y lo único del arca que se ha tenido aceitado. Dice el escribano que era la de Salcedo, la que empujó sobre la mesa cuando lo prendieron, y que debió venderse con sus demás bienes, pero que Valdeolmos la retiró de la almoneda, pagó él la tasación y la tuvo en su cámara hasta que murió. Nadie sabe qué pensaba hacer con ella. Era él quien la aceitaba.

      Mientras trabajábamos, algunos hombres de las naos, que rondan la puerta de la atarazana por no saber adónde ir, fueron entrando de uno en uno y de dos en dos y se pusieron en corro. Temí algún disgusto. Pero empezaron a coger cosas y a preguntarse si se acordaban de esta, y a remedar cómo la llevaba fulano, y uno se embrazó la tapa de olla y se rieron hasta tener que sentarse en mis balas. Luego dieron en leer los rótulos, o en hacérselos leer, y al rato lo pusieron todo en su sitio con mucho orden y se fueron.

      He preguntado qué he de hacer con todo ello y hasta cuándo. Parece que no puede entregarse, venderse, componerse ni destruirse mientras el Consejo no determine la apelación del difunto. En el sobrado del norte tengo, con las mismas condiciones, un ariete del tiempo del abuelo del Rey y una cama en que apuñalaron a alguien, y entre los dos he puesto el arca. Se la mirará cada año en el inventario y se le atará un rótulo nuevo.

      El derecho de depósito es de un real al año, a cargo de la parte vencida. El escribano me ofreció el primer año de su bolsillo, y resultó que yo no tenía cambio.

      La espada no la he asentado, porque no está en la lista y no puedo recibir lo que no se me envía. Tengo entendido que hay un hijo, de unos doce años, en el barrio alto. La he dejado detrás de la puerta de mi despacho, donde es muy fácil que se la lleve cualquiera que pase, y le he dicho al escribano qué día suelo estar fuera. Pidió su recibo y lo leyó dos veces; y luego se quedó un rato en el patio con los brazos colgando, como quien acaba de soltar dos cubos.
- role: routine
  kind: {en: household account, es: cuenta de casa}
  date: 1536-04-20
  register: losses
  title: {en: "Inés de Barrientos pays her husband's small debts", es: "Inés de Barrientos paga las deudas menudas de su marido"}
  summary:
    en: Salcedo's widow instructs her steward to seek out those who lost goods in the rising, or their heirs.
    es: La viuda de Salcedo encarga a su mayordomo buscar a quienes perdieron algo en el alzamiento, o a sus herederos.
  text:
    en: |
      Instruction from me, Inés de Barrientos, to Gonzalo Prieto, steward of this house, for the journey that he is to begin on Monday. It is four years today. I have had the Mass said as usual, and as usual the Council has written that my husband's appeal is receiving attention. I have spent on that appeal the price of a vineyard, and have sat in the anterooms of eleven gentlemen, and it came to me this winter in one of them that I was trying to get from the King something that the King has not got. I am going to try elsewhere.

      I have obtained from a clerk in the treasury, a young man who was unexpectedly obliging and stood up when I came in, a copy of the list of what the common sailors lost through my husband's action. He tells me that the Crown has paid it. I know that; but it was not the Crown that took their blankets. Rodrigo never in his life left a tradesman waiting, and was vain of it, and I do not believe that he knew of these. He would have thought about the principle and not noticed whose cheese it was.

      You will take the grey mule and the bag that I have made up, and go to each of these men, or to whoever is left of his people. Most are on the coast, and the notary Illescas has marked the villages for me. You will pay the sum written, in good coin, and not a blanca more, for it is a debt and I will not have it taken for alms. Where the thing can be replaced in kind, do that as well. Here they are.

      {register}

      You will go to the front door, if there is more than one, and uncover, and say these words: that Captain Salcedo had the use of such a thing at Puerto Quebranto, and was prevented from returning it, and sends this with his apologies for the delay. You are not to say that he was right or that he was wrong. If they wish to tell you what he was, you will listen to the end, and say that you will report it; and you will report it, Gonzalo, in their words, and not as you did with what the bishop said.

      Some will shut the door. Leave it on the step. Some will have had nothing else from that voyage, neither wages nor a body, and will want to keep you and ask questions, supposing that you know something because you have come so far. Tell them that you do not, but stay. If they ask you to eat, eat, whatever it is, and do not wipe the spoon first. I know that you think all this beneath the house, and that you have said so in the kitchen. The house is not at present so high that much can be beneath it.

      There are also those who were killed that night, who are not on the list because nobody put a price on them. To the families of the three who followed him I have written already. For the Sicilian I can learn of no one, and you will have a Mass said at some place by the sea. The other was a servant of Captain Ocaña's named Bartolo, who has a mother at Arenillas. You will not go to her. I shall go myself, when I have thought what to say, and as I have been thinking since the vessels came in I shall probably go without.

      My son has asked to ride with you and I have decided to let him. He has had his father's sword these two years, from some person who left it in the porch, and he sleeps with it and has been forming ideas. He has heard at school that his father was a monster and from his aunts that he was a martyr. I should like him to hold the mule outside thirty or forty poor houses and learn that he was a man who inconvenienced a great many people. He is to carry the bag, and he is not to bring the sword.

      There was also a page to whom he gave his gloves. I am told that the boy lived, and is with a ropemaker at San Telmo, and has them still. Do not try to buy them. Only see whether he needs anything, and notice for me whether they have been kept dry.

      Keep an account of the road and be back before the olives need you. Aldonza's wedding is fixed for September and I cannot do without the mule. Before you go, have the man see to the pear tree. It is to be cut back hard, a good deal harder than I shall say that I like, and if I come out and tell him to stop he is to go on. It has borne better every year since we began doing so, which is extremely provoking, and there is nobody to whom I can admit it.
    es: |
      Instrucción mía, de Inés de Barrientos, a Gonzalo Prieto, mayordomo de esta casa, para el viaje que ha de empezar el lunes. Hoy hace cuatro años. He mandado decir la misa como siempre, y como siempre ha escrito el Consejo que la apelación de mi marido se está mirando. He gastado en esa apelación lo que vale una viña, y he hecho antesala a once señores, y este invierno, en una de ellas, caí en que pretendía del Rey una cosa que el Rey no tiene. Voy a probar en otra parte.

      He conseguido de un oficial de la tesorería, un mozo que estuvo más atento de lo que esperaba y se puso de pie al entrar yo, copia de la lista de lo que perdieron los marineros por lo que hizo mi marido. Me dice que la Corona lo ha pagado. Ya lo sé; pero no fue la Corona quien les quitó las mantas. Rodrigo no hizo esperar en su vida a un tendero, y presumía de ello, y no creo que supiese de estas deudas. Estaría pensando en el principio y no repararía en de quién era el queso.

      Tomarás la mula torda y la bolsa que he preparado, e irás a cada uno de estos hombres, o a quien quede de los suyos. Los más están en la costa, y el escribano Illescas me ha señalado los pueblos. Pagarás la suma escrita, en buena moneda, y ni una blanca más, porque es deuda y no quiero que se tome por limosna. Donde la cosa pueda reponerse en especie, hazlo también. Aquí van.

      {register}

      Irás a la puerta principal, si hay más de una, te descubrirás y dirás estas palabras: que el capitán Salcedo se sirvió de tal cosa en Puerto Quebranto, que no tuvo ocasión de devolverla y que envía esto con sus disculpas por la tardanza. No has de decir que tuvo razón ni que no la tuvo. Si quieren decirte lo que él era, escucharás hasta el fin y dirás que me lo referirás; y me lo referirás, Gonzalo, con sus palabras, y no como hiciste con lo que dijo el obispo.

      Algunos te cerrarán la puerta. Déjalo en el umbral. Otros no habrán tenido de aquel viaje ninguna otra cosa, ni sueldo ni cuerpo, y querrán retenerte y hacerte preguntas, suponiendo que algo sabrás cuando vienes de tan lejos. Diles que no, pero quédate. Si te convidan a comer, come, sea lo que sea, y no limpies antes la cuchara. Sé que todo esto te parece por debajo de la casa, y que lo has dicho en la cocina. No está hoy la casa tan alta que le quepa mucho debajo.

      Quedan los que murieron aquella noche, que no van en la lista porque nadie les puso precio. A las familias de los tres que lo siguieron ya he escrito. Del siciliano no hallo a nadie, y le harás decir una misa en algún lugar junto al mar. El otro era un criado del capitán Ocaña, llamado Bartolo, que tiene madre en Arenillas. A ella no irás. Iré yo, cuando haya pensado qué decirle, y como lo vengo pensando desde que entraron las naos, lo más probable es que vaya sin ello.

      Mi hijo ha pedido ir contigo y he resuelto dejarlo. Hace dos años que tiene la espada de su padre, que alguien dejó en el zaguán, y duerme con ella y se va haciendo ideas. En la escuela ha oído que su padre fue un monstruo, y a sus tías, que fue un mártir. Quiero que tenga la mula a la puerta de treinta o cuarenta casas pobres y aprenda que fue un hombre que causó molestias a mucha gente. Llevará él la bolsa, y no llevará la espada.

      Hubo también un paje a quien dio sus guantes. Me dicen que el muchacho vivió, que está con un cordelero de San Telmo y que todavía los tiene. No intentes comprárselos. Mira solo si le hace falta algo, y fíjate por mí en si los ha guardado de la humedad.

      Apunta el gasto del camino y vuelve antes de que te necesiten los olivos. La boda de Aldonza es en septiembre y no puedo pasar sin la mula. Antes de irte, di al hortelano que se ocupe del peral. Ha de podarlo corto, bastante más de lo que yo diré que me gusta, y si salgo a mandarle que pare, que siga. Cada año carga mejor desde que lo hacemos así, lo cual me da muchísima rabia, y no tengo a quién confesárselo.
