- role: hearsay
  contradicts: 3
  kind: {en: letter, es: carta}
  date: 1531-09-20
  days: 36
  register: accounts
  title: {en: "A muleteer's news of the pay of the crew", es: "Nuevas de un arriero sobre la paga de la tripulación"}
  summary:
    en: What was said on the inland roads about the wage of an able seaman in the fleet.
    es: Lo que se decía por los caminos de tierra adentro sobre el sueldo de un marinero de la armada.
  facts:
    - en: Osorio set the wage of an able seaman at 3,400 maravedís a month.
      es: Osorio puso el sueldo de un marinero en 3.400 maravedís al mes.
  text:
    en: |
      Brother Marcos: The sacristan is writing this for me at the inn of Los Alcores, where I am held up with a lame mule, so if there is any Latin in it, it is his. The farrier of Los Alcores asked 150 maravedís to look at the mule. I have news that will make you sick, and since it has made me sick I do not see why you should be spared. You remember that in June a man with a drum came through our village asking for people to go in the King's vessels, and that you said only a fool would go, and I agreed with you as I always do, being the younger.

      Well, I have been sharing a manger these three nights with a carrier of salt fish, who has it from a woman who washes for the cousin of the porter at the counting house in San Telmo. There was a paper nailed on the door. She did not read it herself, and it has since been taken down or eaten by a goat, but the sum was in everybody's mouth. {fact1} That is for a common man with no shoes, Marcos, and his dinner found, and nothing to do but sit in the air and be carried along by the wind. Barley stood at 110 maravedís the fanega on the road to San Telmo.

      I said that it could not be, for the steward of the count does not get so much and he has a horse. The carrier answered that this is just why the treasurer gave out a smaller figure to some, so that the fields should not be emptied of labourers at harvest. He says also that the pay is doubled after they pass the line where the sea boils, and that each man may keep whatever pearls stick to the anchor. On the first night he said doubled and on the second trebled, but we had had more wine.

      For proof he showed me a sheet that came wrapped round some cheeses. He says that it is out of the fleet's own books and was sent home from an island by a fishing boat, though the sacristan thinks that it is a clerk's exercise and the dates put in anyhow. It tells what the sailors have been buying. I have had it copied, and I ask you whether men who lay out money on combs and buttons in this fashion can be earning what you and I earn.

      {register}

      The innkeeper, who was once in a port, laughed at us and said that he never knew a sailor who did not die owing for his shroud. But he is a sour man and waters the barley. There was also a pilgrim, who said that he had seen the fleet go out and that the men looked poor enough; to which the carrier replied that naturally they would not wear their good clothes for the journey. On the inland roads a mule that would not go to San Telmo is said to have fetched 5,200 maravedís. I thought that this was well answered, and so did most of the kitchen.

      And the pay is the least of it. The carrier has heard that every sailor is allowed a boy to fan him; that wine is served out by the bucket, water being thought unwholesome at sea; and that in the islands to which they are going, pepper is used for bedding the cattle and the people will give a basket of it for a bent nail. He knew a man who was going to take a sack of nails. I asked why he had not gone himself, being so well informed, and he said that he had been on the very point of it, but that he has a weakness in the chest and a customer in Villaseca who depends on him. The sacristan wishes me to put here that he does not believe the part about the boy with the fan. He believes the rest.

      I have been reckoning it on the wall with a burnt stick. In two years I could have had the water meadow, a pair of oxen, and the miller's Catalina, or at any rate her father's attention. Instead I have eleven hundred leagues of this road in my legs and a mule who looks at me as though it were my fault. And Chato, the goatherd's son, who cannot count his own goats and who went off behind the drum because he liked the noise, will come home and buy the street.

      The mule is no better. The farrier says that it is the near hind foot and the innkeeper that it is temper, and I am paying them both.

      They say that there will be another fleet when this one is back, which will be by next summer at the latest. I mean to be first at the table. I have begun to prepare myself by sleeping on a plank, and yesterday I crossed the ferry twice and felt almost nothing. Do not tell our mother, and do not sell my share of the vetch. If you want to come too I shall not remind you of what you said in June, or not often. Your brother, Toribio.
    es: |
      Hermano Marcos: Esta me la escribe el sacristán en la venta de Los Alcores, donde estoy detenido con una mula coja, así que si lleva algún latín es suyo. El herrador de Los Alcores pidió 150 maravedís por mirar la mula. Tengo una nueva que te ha de poner malo, y pues a mí me ha puesto, no veo por qué has de librarte. Te acordarás de que por junio pasó por el pueblo uno con un tambor pidiendo gente para las naos del Rey, y que tú dijiste que solo iría un necio, y yo te di la razón como siempre, por ser el menor.

      Pues llevo tres noches partiendo pesebre con un trajinante de pescado salado, que lo sabe por una que lava para el primo del portero de la contaduría de San Telmo. La cebada estaba a 110 maravedís la fanega en el camino de San Telmo. Hubo un papel clavado en la puerta. Ella no lo leyó, y después lo han quitado o se lo ha comido una cabra, pero la suma andaba en boca de todos. {fact1} Eso para un hombre cualquiera, sin zapatos, Marcos, y comido, y sin más que hacer que estarse sentado al fresco y dejar que lo lleve el aire.

      Dije yo que no podía ser, porque no gana tanto el mayordomo del conde, y tiene caballo. Respondió el trajinante que por eso mismo el tesorero dio a algunos una cifra más baja, para que no se vaciasen de peones los campos en la siega. Dice además que la paga se dobla en pasando la raya donde hierve la mar, y que cada uno puede quedarse con las perlas que salgan pegadas al ancla. La primera noche dijo que se doblaba y la segunda que se triplicaba, pero habíamos bebido más.

      En prueba me enseñó un pliego que venía envolviendo unos quesos. Dice que es de los mismos libros de la armada y que lo mandaron desde una isla con una barca de pescadores, aunque el sacristán piensa que es ejercicio de algún escribiente, con las fechas puestas a bulto. Cuenta lo que han ido comprando los marineros. Lo he hecho copiar, y dime tú si hombres que gastan de esta manera en peines y botones pueden ganar lo que ganamos nosotros.

      {register}

      El ventero, que estuvo una vez en un puerto, se rió de nosotros y dijo que no ha conocido marinero que no muriese debiendo la mortaja. Pero es hombre agrio y moja la cebada. Había también un romero, que dijo haber visto salir la armada y que la gente le pareció bien pobre; a lo cual repuso el trajinante que claro está que no iban a ponerse la ropa buena para el camino. Por los caminos de tierra adentro se dice que una mula que no quiso ir a San Telmo se vendió en 5.200 maravedís. A mí me pareció bien respondido, y lo mismo a casi toda la cocina.

      Y la paga es lo de menos. El trajinante ha oído que a cada marinero le dan un muchacho que lo abanique; que el vino se reparte a cubos, por tenerse el agua por malsana en la mar; y que en las islas adonde van echan la pimienta de cama al ganado y dan una espuerta de ella por un clavo torcido. Él conocía a uno que pensaba llevar un costal de clavos. Le pregunté por qué no se había ido él, estando tan enterado, y dijo que estuvo a punto, pero que padece del pecho y tiene en Villaseca un parroquiano que depende de él. El sacristán quiere que ponga aquí que él no se cree lo del muchacho del abanico. Lo demás sí se lo cree.

      He estado echando la cuenta en la pared con un tizón. En dos años habría tenido el prado de abajo, una yunta y a Catalina la del molinero, o por lo menos la atención de su padre. En cambio tengo mil y cien leguas de este camino en las piernas y una mula que me mira como si la culpa fuese mía. Y el Chato, el hijo del cabrero, que no sabe contar sus cabras y se fue tras el tambor porque le gustaba el ruido, volverá y comprará la calle.

      La mula no mejora. El albéitar dice que es la pata izquierda y el ventero que es el genio, y a los dos les estoy pagando.

      Dicen que habrá otra armada cuando vuelva esta, que será el verano que viene a más tardar. Pienso ser el primero en la mesa. He empezado a prepararme durmiendo en una tabla, y ayer pasé dos veces la barca del río y no sentí casi nada. No se lo digas a madre, ni vendas mi parte de la arveja. Si quieres venir tú también, no te recordaré lo que dijiste en junio, o no muchas veces. Tu hermano, Toribio.
- role: hearsay
  contradicts: 9
  kind: {en: memoir, es: memoria}
  date: 1536-03-12
  register: roll
  title: {en: "A barber's tale of the runaways from the crew", es: "Cuento de un barbero sobre los huidos de la tripulación"}
  summary:
    en: A story, had at third hand, of the sailors who deserted at Bahía de los Loros.
    es: Historia, sabida de tercera mano, de los marineros que desertaron en Bahía de los Loros.
  facts:
    - en: At Bahía de los Loros 46 sailors deserted together in a single night.
      es: En Bahía de los Loros desertaron juntos 46 marineros en una sola noche.
  text:
    en: |
      I, Lázaro Pintado, barber in the street of the Anchorsmiths, have for some years kept a book of the remarkable things that are told me in the chair, since a man with a razor at his throat seldom troubles to lie. Lázaro Pintado had filled 3 notebooks by the Lent of this year. What follows I had in Carnival week from a dealer in dyewood, who had it from the mate of a caravel, who once lay for a night alongside a vessel whose cook had been on that coast. I have never been farther to sea than the end of the mole, and so I bring to the matter a mind quite free of prejudice.

      It is given out by the officers that only a handful of men ran from the fleet of Valdeolmos, and that the rest of those who are missing died like Christians. My customer smiled when I repeated this, so that I nicked him. The customer from Triana had a beard of 5 weeks and no money. The truth, he says, was hushed up for the honour of the captains. {fact1} They marched off in ranks with a fife playing, and the constable who was sent after them was found tied to a tree, with a parrot on his head that had been taught to say good night.

      Nor did they perish in the woods. They are said to have a town there, twenty days up a river, with a square, a bowling alley and a church made of feathers. They have chosen a caulker for king. Each has a hammock and a number of wives that varied in the telling, and they have passed a single law, which is that whoever pronounces the word pump shall be put to death. The cook did not see this town, but he saw a man who had a hat from it.

      Since the story got about, the women of this quarter have been coming to me with descriptions of their husbands and sons, in case the dealer should pass again and be able to ask. Some bring them copied from the old muster, and some have them by heart. I have written them in order as a notary would. I do not affirm that these are the men in the town, and I am told that one or two of them came home and are living in the next parish, but the list is as it was given to me.

      {register}

      I tried the tale on one who really made the voyage, a silent person with no teeth who comes on Saturdays. He said that he had been at that very Mass, that the runaways could all have sat on my bench, and that with so many gone as I said they could not have got the anchors up. He asked me besides who had ever seen a fife aboard. But it is well known that the survivors were made to swear an oath before they were paid, and I thought his denial a little too complete.

      The notary Illescas, to whom I sent my apprentice with a civil note, replied that the roll may be seen by anyone on working days and that each name has its end written in the margin. I have not had leisure to go. Papers, in my experience, say whatever the man who held the pen was told to put, whereas a thing that has passed through four or five mouths has had the corners rubbed off it and only the solid part remains.

      I have since had a confirmation from an independent quarter. One of the sailors, who had the story from Bahía de los Loros, still owes the shop 1,010 maravedís. A soldier who came in to be bled told me the whole story without my asking, with the fife, the tree and the feather church exactly as I have them, and differing only in making the king a cooper. When two witnesses agree so closely, the law itself is satisfied. My wife has pointed out that the soldier lodges with my apprentice's aunt, and that I have told the thing to everyone who has sat down in this shop since Carnival, so that it may be only my own story come round the block; but she has always been jealous of my studies. I have asked the dealer's landlady to let me know when he returns, and she says that she would like to know too.

      I will add one circumstance. The widow Mencía, whose son is written down as having died in the great sea with his gums grown over his teeth, had not been out of her house in two years. She has now heard that there is a red-haired man in that town who keeps bees. She has whitewashed her front and is to be seen at the market. Her son was not red-haired, but she says that the sun there would account for it, and I should like to see the notary go and read her his margin.
    es: |
      Yo, Lázaro Pintado, barbero en la calle de los Ancoreros, llevo hace años un libro de las cosas notables que me cuentan en la silla, porque un hombre con la navaja al cuello rara vez se molesta en mentir. Lo que sigue lo supe por Carnestolendas de un tratante en palo de tinte, que lo supo del contramaestre de una carabela, que pasó una noche abarloado a un navío cuyo cocinero había estado en aquella costa. Lázaro Pintado llevaba llenos 3 cuadernos en la Cuaresma de este año. Yo nunca he entrado en la mar más allá de la punta del muelle, y así traigo al asunto un juicio libre de toda pasión.

      Publican los oficiales que de la armada de Valdeolmos solo huyó un puñado de hombres, y que los demás que faltan murieron como cristianos. Mi parroquiano se sonrió cuando se lo repetí, de modo que le hice un corte. El parroquiano de Triana traía barba de 5 semanas y ningún dinero. La verdad, dice, se tapó por la honra de los capitanes. {fact1} Se fueron en formación, al son de un pífano, y al alguacil que salió tras ellos lo hallaron atado a un árbol, con un loro en la cabeza al que habían enseñado a dar las buenas noches.

      Y no perecieron en el monte. Cuentan que tienen allí un pueblo, a veinte jornadas río arriba, con su plaza, su juego de bolos y una iglesia hecha de plumas. Han alzado por rey a un calafate. Cada uno tiene una hamaca y un número de mujeres que fue variando con el relato, y han hecho una sola ley, y es que muera quien pronuncie la palabra bomba. El cocinero no vio el pueblo, pero vio a uno que tenía un sombrero de allí.

      Desde que corrió la historia, las mujeres del barrio vienen a traerme las señas de sus maridos e hijos, por si el tratante vuelve a pasar y puede preguntar. Unas las traen copiadas del alarde viejo y otras las saben de memoria. Las he puesto por orden, como haría un escribano. No afirmo que estos sean los del pueblo, y me dicen que uno o dos volvieron y viven en la parroquia de al lado, pero la lista va como me la dieron.

      {register}

      Probé el cuento con uno que de veras hizo el viaje, persona callada y sin dientes que viene los sábados. Dijo que él estuvo en aquella misma misa, que los huidos cabían todos en mi banco, y que faltando tantos como yo decía no se habrían podido levar las anclas. Me preguntó además quién vio jamás un pífano a bordo. Pero es sabido que a los que volvieron les hicieron jurar algo antes de pagarles, y su negativa me pareció demasiado cumplida.

      El escribano Illescas, a quien envié a mi aprendiz con un billete cortés, contestó que el rol puede verlo cualquiera en día de labor y que cada nombre tiene su fin escrito al margen. No he tenido lugar de ir. Los papeles, según mi experiencia, dicen lo que mandaron poner al que tenía la pluma, mientras que una cosa que ha pasado por cuatro o cinco bocas ha perdido las esquinas y solo le queda lo macizo.

      Después he tenido confirmación por otro conducto. Uno de los marineros, que traía el cuento de Bahía de los Loros, debe aún 1.010 maravedís en la tienda. Un soldado que vino a sangrarse me contó la historia entera sin preguntarle yo, con el pífano, el árbol y la iglesia de plumas tal como yo los tengo, sin más diferencia que hacer tonelero al rey. Cuando dos testigos concuerdan tanto, la misma ley se da por satisfecha. Mi mujer ha hecho notar que el soldado posa en casa de la tía de mi aprendiz, y que yo se lo he contado a cuantos se han sentado en esta tienda desde Carnestolendas, de modo que pudiera ser mi propio cuento que ha dado la vuelta a la manzana; pero ella siempre tuvo celos de mis estudios. He pedido a la huéspeda del tratante que me avise cuando vuelva, y dice que también ella querría saberlo.

      Añadiré una circunstancia. La viuda Mencía, cuyo hijo está asentado como muerto en el mar grande con las encías crecidas sobre los dientes, llevaba dos años sin salir de casa. Ahora ha oído que en aquel pueblo hay un pelirrojo que tiene colmenas. Ha encalado la fachada y se la ve en el mercado. Su hijo no era pelirrojo, pero ella dice que con aquel sol todo se explica, y quisiera yo ver al escribano ir a leerle su margen.
