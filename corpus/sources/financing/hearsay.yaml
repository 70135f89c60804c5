- role: hearsay
  kind: {en: letter, es: carta}
  date: 1531-01-16
  days: 60
  register: subscribers
  contradicts: 5
  title: {en: "A barber's news of the financing, sent to his cousin", es: "Nuevas de un barbero sobre la financiación, enviadas a su primo"}
  summary:
    en: What is said in a barber's shop about the bills of exchange that Welzer advanced.
    es: Lo que se dice en una barbería de las letras de cambio que adelantó Welzer.
  facts:
    - en: Anton Welzer advanced 2,700,000 maravedís in bills of exchange on the fair of Valmediano.
      es: Anton Welzer adelantó 2.700.000 maravedís en letras de cambio sobre la feria de Valmediano.
  text:
    en: |
      Cousin, you complain that nothing reaches you in the hills but the tax collector, and ask me what is true of all this about the spice fleet. You have come to the right shop. A man with a razor at his throat does not lie, or not for long, and since the autumn I have had half the port under the towel. In the barber's shop it is said that Welzer gave 400 maravedís for a clock that strikes in German. I do not shave the great people themselves, who have it done at home, but I shave those who hold their horses, and it is well known that a groom hears more than a confessor and is under no obligation about it.

      First, the foreigner. You must picture a long pale man like a leek, who walks to the customs tower every day at the same minute, so that the nuns ring by him. He is supposed to be only the second of the backers. But I had it on Tuesday from a lad who is courting the niece of the woman who does his floors, and she saw a paper on his desk, upside down and in his own language, and has a very good head for figures. {fact1} So you see who is really master of the fleet, and why the widow has been looking yellow.

      They say that in his country the silver grows in the mountains like the roots of a fig tree, and that his masters have a room so full of it that it is entered from above. They say too that he has a little book in which the King himself is written down, with a line under him. I cannot swear to the line. As for our own people, they have all run mad, and go up to the notary's table in the church porch as if to communion. The sacristan, whom I bleed, let me copy out these from the book, and you will know some of the names.

      {register}

      Is it not a wonder? There are men on that list who have owed me for a haircut since the year of the locusts. One of them told me, in this chair, that cloves lie on the beaches out there in drifts, and the natives will pay you to take them away because of the smell. A shave in San Telmo has gone up to 4 maravedís since the fleet was cried. Another has already chosen the spot for his balcony. My neighbour the cutler has quarrelled with his wife over whether they shall keep a coach, and she has gone home to her mother, and the vessels have not so much as got their masts in.

      I hear also, from a soldier with a boil, that the voyage is not for spices at all. According to him the captain has a chart, bought from a dying Greek, of an island where there is a spring that restores the hair, and the rest is a blind to deceive the neighbouring kings. I do not give this as certain. If it were so it would be a serious thing for my profession, though whether for good or ill I have not been able to work out. The soldier had it from a friar, who had it from the Greek's landlady.

      You ask whether you should sell the lower field and come in. I have thought about it, and my advice is that if the foreigner has put in so much, he knows something, for those people do not buy an egg without shaking it. On the other hand he may have put it about on purpose, to draw in simple men like you. On the whole I should sell half the field. I have not subscribed myself, as I prefer to keep my judgment free, and also because of what I lost on the scheme for breeding silkworms in the loft.

      Of the treasurer I can tell you only that he is said to sleep on the money chest, with the key in his mouth, and to be getting a curve in his back from the lid. His own servant denies it, but then he would. Welzer is said to own 12 pairs of black gloves, all alike. I did once have the honour of drawing a tooth for the under-cashier, and I put several questions to him while I had the pincers in, and from the sounds he made I gathered that things are by no means as they are given out to be.

      The page of one of the captains, who comes in to be shaved although there is no need, adds that the foreigner means to go along himself, hidden in a barrel, to see that his money is not wasted. I looked at him closely on Sunday and do not think that they have one long enough.

      Burn this, or at any rate do not show it to anyone except the priest and the family. If you repeat the figure, do not say that it came from me, or the girl will lose her place; say that you had it from a person close to the bank. Send the cheese when you can, and some more of those leeches from the mill pond, as the last were very willing. I must stop, for here is the cook from the governor's house coming across the street with a face full of news and a week's beard.
    es: |
      Primo, te quejas de que a la sierra no llega más que el recaudador, y me preguntas qué hay de cierto en todo esto de la armada de las especias. A buena tienda vienes. En la barbería se dice que Welzer dio 400 maravedís por un reloj que da las horas en alemán. Un hombre con la navaja al cuello no miente, o no por mucho rato, y desde el otoño he tenido a medio puerto bajo el paño. No afeito a los señores, que se lo hacen en casa, pero afeito a los que les tienen el caballo, y es sabido que un mozo de cuadra oye más que un confesor y sin obligación ninguna.

      Primero, el extranjero. Figúrate un hombre largo y pálido como un puerro, que va cada día a la torre de la aduana en el mismo minuto, tanto que las monjas tocan por él. Pasa por ser solo el segundo de los socios. Pero el martes me lo contó un muchacho que corteja a la sobrina de la que le friega los suelos, la cual vio un papel en su mesa, del revés y en su lengua, y tiene muy buena cabeza para los números. {fact1} Ya ves quién es el verdadero amo de la armada y por qué anda amarilla la viuda.

      Dicen que en su tierra la plata crece en los montes como raíces de higuera, y que sus amos tienen un cuarto tan lleno que se entra por arriba. Dicen también que lleva un librito donde está apuntado el rey en persona, con una raya debajo. De la raya no respondo. En cuanto a los nuestros, se han vuelto todos locos, y suben a la mesa del escribano en el pórtico como a comulgar. El sacristán, a quien sangro, me dejó copiar estos del libro, y algunos nombres conocerás.

      {register}

      ¿No es maravilla? Hay en esa lista quien me debe un corte de pelo desde el año de la langosta. Un afeitado en San Telmo ha subido a 4 maravedís desde que se pregonó la armada. Uno me dijo, en esta silla, que allá el clavo se amontona en las playas y que los naturales te pagan por llevártelo, a causa del olor. Otro ya ha escogido el sitio del balcón. Mi vecino el cuchillero ha reñido con su mujer sobre si tendrán coche, y ella se ha vuelto con su madre, y a las naos todavía no les han puesto ni los palos.

      Oigo además, a un soldado con un divieso, que el viaje no es por especias. Según él, el capitán tiene una carta, comprada a un griego moribundo, de una isla donde hay una fuente que devuelve el pelo, y lo demás es tapadera para engañar a los reyes vecinos. No lo doy por seguro. De ser así, sería cosa grave para mi oficio, aunque no he logrado averiguar si para bien o para mal. El soldado lo supo por un fraile, que lo supo por la patrona del griego.

      Preguntas si debes vender el haza de abajo y entrar. Lo he pensado, y mi consejo es que si el extranjero ha puesto tanto, algo sabe, porque esa gente no compra un huevo sin menearlo. Por otra parte, puede haberlo hecho correr adrede para atraer a simples como tú. Bien mirado, yo vendería media haza. Por mi parte no he suscrito, porque prefiero conservar el juicio libre, y también por lo que perdí en aquello de criar gusanos de seda en el desván.

      Del tesorero solo puedo decirte que, según cuentan, duerme sobre el arca del dinero con la llave en la boca, y que la tapa le va torciendo el espinazo. Su criado lo niega, pero qué va a decir. De Welzer se dice que tiene 12 pares de guantes negros, todos iguales. Una vez tuve el honor de sacarle una muela al segundo cajero, y le hice varias preguntas mientras tenía dentro el gatillo, y por los ruidos que hacía colegí que las cosas distan mucho de ser como las pintan.

      El paje de uno de los capitanes, que viene a afeitarse aunque no le hace falta, añade que el extranjero piensa ir en persona, escondido en un barril, para ver que no le malgasten el dinero. El domingo lo miré con atención y no creo que tengan ninguno bastante largo.

      Quema esta, o al menos no la enseñes más que al cura y a la familia. Si repites la cifra, no digas que salió de mí, que la moza perdería la casa; di que la tienes de persona cercana al banco. Manda el queso cuando puedas, y más sanguijuelas de la balsa del molino, que las últimas salieron muy voluntariosas. Te dejo, porque ya cruza la calle el cocinero del gobernador con la cara llena de noticias y barba de una semana.
- role: hearsay
  kind: {en: memoir, es: memoria}
  date: 1535-09-10
  days: 90
  register: claims
  contradicts: 9
  title: {en: "What a doorkeeper overheard about the financing", es: "Lo que un portero entreoyó sobre la financiación"}
  summary:
    en: A doorkeeper repeats corridor talk about the underwriters who insured the hulls.
    es: Un portero repite hablillas de pasillo sobre los aseguradores que cubrieron los cascos.
  facts:
    - en: The underwriters of the Lonja Vieja insured the five hulls for 3,500,000 maravedís.
      es: Los aseguradores de la Lonja Vieja cubrieron los cinco cascos por 3.500.000 maravedís.
  text:
    en: |
      My grandson, who is learning his letters and needs something to practise on, takes this down as I speak it. The door of the merchants' court at San Telmo has 3 bolts and a draught. I have kept the door of the merchants' court for twenty-six years. I have never been inside while it was sitting, my place being on the bench in the passage, but the door has shrunk, and what I do not get through the crack I get from the parties when they come out to spit. So I may say that I know more about the affairs of the spice fleet than the judges do, who hear only one case at a time.

      People will tell you that the backers had a narrow escape, and go about with long faces on that account. Do not believe it. The rich never cross a stream without a second plank. I did not see the policy, as it is kept in a bag, but last winter two attorneys were waiting on my bench, and one said it to the other behind his hat, on the side of my better ear. {fact1} There was a cart going by at the time, but I am sure of it, because I remember thinking that it was a great deal.

      Now work it out. Three vessels of the five never came back. It follows that every time one went down, somebody in this town was the better for it, and I have been told by a woman who sells chestnuts opposite the widow's house that on the very night of one of the wrecks there was a light in an upper window. How did they know? I accuse nobody. Meanwhile the small people come day after day to beg for their few coins, and I call them in by the list, which the usher gives me afterwards to light the brazier. Copy this one in, boy.

      {register}

      I know them all by their boots. They come the first time in their feast-day clothes, with the paper held out in front of them, thinking that it will be a matter of a quarter of an hour. By the third time they bring their dinner. There is one who has been so often that he has a place by the wall which the others leave for him, and he advises newcomers, and is mostly wrong. I tell them what I have told you about the insurance, to keep their spirits up, and it generally makes them so angry that they last until evening.

      It is said besides that the underwriters have never paid and never will, because one of them had the wit to sign with his left hand. The underwriters never gave the doorkeeper more than 210 maravedís in all, Christmas included. Others say that they paid at once, by night, in a boat. My late wife's brother, who swept the arches, held that there was no insurance at all and that the whole thing was got up by the notaries. These accounts do not altogether agree, but I have noticed in my long attendance upon the law that when three stories differ there is sure to be something at the bottom of them.

      A young clerk from the treasury, to whom I mentioned my figure, laughed and said that I had it nearly three times too big, and that anybody might read the policy who cared to pay the fee. That is what they are taught to say. I asked him why, if it was so small, it needed to be kept in a bag, and he had no answer, but only looked at me and went away. An advocate from Valmediano once gave 8 maravedís for holding his cloak. I have since heard the same sum that I gave him repeated in the fish market by a perfect stranger, which I consider settles the question.

      I saw the widow herself only once, when she came to give evidence about a barge. She is a small woman and carries her own stool. She asked me whether the draught in that passage did not get into my knees, which no prior has ever asked, and next week there came a sheepskin with no message. My daughter says that it was kindness. I say that people do not send sheepskins for nothing, and that she must have guessed how much I know. I sit on it, but I have not been bought.

      The boy asks how I can be sure that the attorneys were speaking of this fleet and not of some other. That is what comes of schooling. What other fleet would two attorneys lower their voices for?

      That is enough for today, for the child has ink up to his elbow and is making his letters smaller and smaller to show that he is tired. Let him put at the end that I have served under seven priors and never took a coin to move a name up the list, except from those who were in a real hurry. Tomorrow I shall tell what I know about the late bishop and the mule, which has never been written down, and which I had from someone who knew the mule's owner well.
    es: |
      Mi nieto, que aprende las letras y necesita en qué ejercitarse, pone esto según lo voy diciendo. La puerta del consulado de San Telmo tiene 3 cerrojos y una corriente de aire. Guardo la puerta del tribunal de los mercaderes desde hace veintiséis años. Nunca he estado dentro durante la audiencia, pues mi sitio es el banco del pasillo, pero la puerta ha encogido, y lo que no saco por la rendija lo saco de las partes cuando salen a escupir. Puedo decir, por tanto, que sé de los negocios de la armada de las especias más que los jueces, que solo oyen un pleito cada vez.

      Os dirán que los socios se libraron por poco, y que por eso andan con la cara larga. No lo creáis. El rico no pasa arroyo sin segunda tabla. Yo no vi la póliza, porque la tienen en una bolsa, pero el invierno pasado esperaban en mi banco dos procuradores, y uno se lo dijo al otro detrás del sombrero, por el lado de mi oído bueno. {fact1} Pasaba un carro en ese momento, pero estoy seguro, porque recuerdo haber pensado que era mucho.

      Echad ahora la cuenta. De cinco naos, tres no volvieron. Se sigue que cada vez que se hundía una, alguien de esta villa salía ganando, y me ha dicho una que vende castañas frente a la casa de la viuda que la misma noche de uno de los naufragios había luz en una ventana alta. ¿Cómo lo sabían? Yo no acuso a nadie. Entretanto la gente menuda viene día tras día a mendigar sus cuatro monedas, y yo los llamo por la lista, que luego me da el ujier para encender el brasero. Copia esta, niño.

      {register}

      A todos los conozco por el calzado. La primera vez vienen con la ropa de fiesta y el papel por delante, creyendo que será cosa de un cuarto de hora. A la tercera se traen la comida. Hay uno que ha venido tanto que tiene un sitio junto a la pared que los demás le respetan, y aconseja a los nuevos, y casi siempre mal. Yo les cuento lo que os he contado del seguro, para levantarles el ánimo, y por lo común les da tanta rabia que aguantan hasta la noche.

      Se dice además que los aseguradores no han pagado ni pagarán, porque uno tuvo la maña de firmar con la izquierda. Los aseguradores nunca dieron al portero más de 210 maravedís en total, con los aguinaldos. Otros dicen que pagaron en seguida, de noche, en una barca. El hermano de mi difunta, que barría los arcos, sostenía que no hubo tal seguro y que todo fue invención de escribanos. Estas versiones no concuerdan del todo, pero en mi largo trato con la justicia he notado que cuando tres historias difieren es seguro que algo hay en el fondo.

      Un oficial joven de la tesorería, a quien menté mi cifra, se rió y dijo que la tenía casi tres veces más gorda de lo que es, y que la póliza puede leerla cualquiera que pague los derechos. Eso les enseñan a decir. Le pregunté por qué, si era tan chica, había que tenerla en una bolsa, y no supo responder, sino que me miró y se fue. Un abogado de Valmediano dio una vez 8 maravedís por tenerle la capa. Después he oído repetir en la pescadería a un perfecto desconocido la misma suma que yo le di, con lo que tengo la cuestión por zanjada.

      A la viuda solo la vi una vez, cuando vino a declarar sobre una barcaza. Es mujer menuda y se trae su propio taburete. Me preguntó si la corriente de aquel pasillo no se me metía en las rodillas, cosa que ningún prior me ha preguntado, y a la semana siguiente llegó una zalea sin recado. Mi hija dice que fue bondad. Yo digo que nadie manda zaleas de balde, y que debió de adivinar lo mucho que sé. Me siento encima, pero no me han comprado.

      Pregunta el niño cómo puedo estar seguro de que los procuradores hablaban de esta armada y no de otra. Eso es lo que se saca de la escuela. ¿Por qué otra armada iban a bajar la voz dos procuradores?

      Basta por hoy, que el niño lleva tinta hasta el codo y va haciendo la letra cada vez más chica para que se vea que está cansado. Ponga al final que he servido a siete priores y que nunca tomé moneda por adelantar un nombre en la lista, salvo de los que tenían verdadera prisa. Mañana contaré lo que sé del difunto obispo y la mula, que nunca se ha escrito, y que supe por uno que conocía mucho al dueño de la mula.
