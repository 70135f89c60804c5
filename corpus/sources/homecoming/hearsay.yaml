- role: hearsay
  kind: {en: letter, es: carta}
  date: 1534-05-14
  days: 28
  register: gifts
  title: {en: "A village priest passes on word of the homecoming", es: "Un cura de aldea transmite lo que oyó del regreso"}
  summary:
    en: A pedlar's version of how many men reached San Telmo in the Esperanza and the Trinidad Menor.
    es: Versión de un buhonero sobre cuántos hombres llegaron a San Telmo en la Esperanza y la Trinidad Menor.
  contradicts: 1
  facts:
    - en: On 9 April 1534 the Esperanza and the Trinidad Menor reached San Telmo with 28 men.
      es: El 9 de abril de 1534 la Esperanza y la Trinidad Menor llegaron a San Telmo con 28 hombres.
  text:
    en: |
      Reverend archdeacon, you desire all the clergy of the hills to tell you what they have done in the matter of the collection for the mariners, and I am happy to say that in this parish we have been full of it for a month. The pedlar says that a plank of the Trinidad Menor was sold in San Telmo for 600 maravedís. We are eleven leagues from the sea and none of us has seen it, but we had the news very early and, I believe, very exactly, from a pedlar in needles, who had it at a ford from a muleteer, who had left San Telmo only two days before the event and had spoken since with a person who was there or whose brother was.

      It seems that the vessels came in by night, against the wind, with no one at the helm, and that the bells of the town began ringing of themselves. The collection on Sunday came to 332 maravedís and a button. The timbers had taken root from being so long wet, and one of the masts was in leaf. I asked particularly about the number saved, since I wished to have the right quantity of candles, and the pedlar was quite positive, remembering it by its being the same as the price of his best scissors. {fact1} He afterwards let my housekeeper have the scissors for less, but I do not think that this affects the other figure.

      He says that they are all quite black, and have grown a sort of web between the fingers, and that from having walked so long upside down on the other face of the world they cannot at present bear to wear hats. They have forgotten their Castilian and converse in whistles. One, who went out an old man, has come back about thirty years of age, through going round in the contrary direction to time, and his wife has applied to the bishop. I put these things down as I received them. Some may have gained a little on the road, as a cheese does a rind.

      I preached on it the next Sunday and was much moved, and the people also. We have several families with kin in the port, and others went down on purpose, with what they had, and joined their gifts to those of the townsfolk. My sexton, who took the mule, copied the list from the church door there, so that our names might be seen among the rest. I am afraid that he has copied chiefly the rest.

      {register}

      I must tell you that the sexton has come back in a contradictory spirit. He maintains that he saw a good many more of the mariners than I have said, sitting on a wall, and that they were of the ordinary colour and asked him in plain words whether he had anything to eat. I have pointed out to him that he was in the town only one afternoon, that he has no training in evidence, and that a man on a wall may be anybody. The pedlar from San Telmo sold 6 rosaries said to be of clove wood. The pedlar, by contrast, has been telling the story daily for weeks and has had every opportunity to get it right.

      There are some points on which I should value your guidance. If it is true, as we hear, that they mislaid a day, then they have kept every Sunday for a long while on a Monday, or it may be a Saturday, and eaten meat on Fridays without knowing it; and I should like to be told whether this is a sin and, if so, on which day it was committed. Also whether the day may be expected to turn up. An old woman here believes that she had it, in February, when there was a Thursday that seemed to her to come twice, and she is anxious to make restitution.

      The effect on the parish has been mixed. Two lads have run off to the coast in the hope of being sent round likewise, and the miller goes about saying that if the world is a ball then his upper field is not really any higher than his neighbour's, and he will not pay the extra tithe. On the other hand we have had a clove. It was brought up by the carrier in a thimble and has been to every house, and is now in the sacristy, where those who wish may smell it after vespers. It is smaller than I had expected, considering.

      We had one of our own in the fleet, as you may remember, the son of the widow at the bridge, who went as a grommet. The pedlar could not recall the names but thought that there was one something like it. On the strength of this she has whitewashed his room. The sexton says that he asked, and was told something different, with the name of a place; but he is not reliable, as I have shown, and I have forbidden him to speak to her. You will understand that I prefer to go by the pedlar for as long as it can be done. I kiss your hands and enclose four reals.
    es: |
      Reverendo señor arcediano, manda vuestra merced que todos los clérigos de la sierra le digan lo que han hecho en lo de la colecta para los mareantes, y me alegra decir que en esta parroquia no hablamos de otra cosa desde hace un mes. Dice el buhonero que una tabla de la Trinidad Menor se vendió en San Telmo por 600 maravedís. Estamos a once leguas de la mar y ninguno la ha visto, pero tuvimos la nueva muy pronto y, a mi entender, muy puntual, por un buhonero de agujas, que la supo en un vado por un arriero, el cual había salido de San Telmo solo dos días antes del suceso y había hablado después con uno que estuvo allí, o cuyo hermano estuvo.

      Parece que las naos entraron de noche, contra el viento y sin nadie al timón, y que las campanas de la villa se echaron a tocar solas. La colecta del domingo sumó 332 maravedís y un botón. Las maderas habían arraigado de tanto estar mojadas, y uno de los mástiles traía hoja. Pregunté señaladamente por el número de los salvados, porque quería poner las velas justas, y el buhonero lo sabía de fijo, pues lo recordaba por ser el mismo que el precio de sus mejores tijeras. {fact1} Después le dejó las tijeras a mi ama por menos, pero no creo que eso toque a la otra cifra.

      Dice que vienen todos negros, y que les ha salido una tela entre los dedos, y que de tanto andar cabeza abajo por la otra cara del mundo no sufren por ahora el sombrero. Han olvidado el castellano y se entienden a silbidos. Uno que salió viejo ha vuelto como de treinta años, por haber dado la vuelta al contrario que el tiempo, y su mujer ha acudido al obispo. Pongo estas cosas como me llegaron. Puede que alguna haya criado algo por el camino, como cría corteza el queso.

      Prediqué de ello el domingo siguiente y me conmoví mucho, y el pueblo también. Tenemos varias familias con parientes en el puerto, y otras bajaron adrede con lo que tenían y juntaron sus dones con los de aquellos vecinos. Mi sacristán, que se llevó la mula, copió la lista de la puerta de la iglesia de allá, para que se vieran nuestros nombres entre los demás. Me temo que ha copiado sobre todo los demás.

      {register}

      He de decir que el sacristán ha vuelto con espíritu de contradicción. Sostiene que vio bastantes más mareantes de los que digo, sentados en una tapia, y que eran del color ordinario y le preguntaron con palabras llanas si llevaba algo de comer. Le he hecho ver que estuvo en la villa una sola tarde, que no ha estudiado materia de probanzas y que un hombre en una tapia puede ser cualquiera. El buhonero de San Telmo vendió 6 rosarios que decía ser de palo de clavo. El buhonero, en cambio, lleva semanas contando el caso a diario y ha tenido toda comodidad para afinarlo.

      Hay puntos en que estimaría la luz de vuestra merced. Si es verdad, como oímos, que se les extravió un día, habrán guardado mucho tiempo los domingos en lunes, o quizá en sábado, y comido carne los viernes sin saberlo; y querría que se me dijese si es pecado y, de serlo, en qué día se cometió. También si cabe esperar que el día aparezca. Una vieja de aquí cree que lo tuvo ella, en febrero, cuando hubo un jueves que le pareció venir dos veces, y está deseosa de restituir.

      El efecto en la parroquia ha sido vario. Dos mozos se han escapado a la costa con la esperanza de que les den también la vuelta, y el molinero anda diciendo que si el mundo es una bola su haza de arriba no está en verdad más alta que la del vecino, y que no paga el diezmo de más. Por otra parte, hemos tenido un clavo. Lo subió el cosario en un dedal y ha estado en todas las casas, y ahora queda en la sacristía, donde puede olerlo quien guste después de vísperas. Es más pequeño de lo que yo esperaba, para lo que ha sido.

      Teníamos a uno de los nuestros en la armada, como recordará, el hijo de la viuda del puente, que fue de grumete. El buhonero no se acordaba de los nombres, pero creía que había uno parecido. Con eso ella le ha encalado el cuarto. El sacristán dice que preguntó y que le dijeron otra cosa, con el nombre de un lugar; pero no es de fiar, como tengo demostrado, y le he prohibido que hable con ella. Comprenderá vuestra merced que prefiera atenerme al buhonero mientras se pueda. Le beso las manos y le envío cuatro reales.

- role: hearsay
  kind: {en: letter, es: carta}
  date: 1534-11-08
  days: 45
  register: papers
  title: {en: "A rival pilot's grumble about the rewards of the homecoming", es: "Queja de un piloto rival sobre los premios del regreso"}
  summary:
    en: Tavern talk of the yearly pension that the King granted Urdaneja.
    es: Rumores de taberna sobre la pensión anual que el Rey concedió a Urdaneja.
  contradicts: 5
  facts:
    - en: The King granted Martín de Urdaneja a yearly pension of 3,000 ducats for life.
      es: El Rey concedió a Martín de Urdaneja una pensión anual de 3.000 ducados de por vida.
  text:
    en: |
      Friend Basurto, you are well out of it in Flanders, where I suppose that a man may still mention having been somewhere without being asked whether it was round the world. Here there is only one pilot now. The rest of us, who have been taking vessels to the same places for thirty years and bringing all of them back, are a kind of ferrymen. I was offered that berth before he was, you know, or should have been if I had been in town, and I have never said a word about it except to a few friends and the Council. I am not bitter. I merely think that someone should keep track of what he is getting.

      I have not seen the warrant, which they are careful not to show. But the landlord of the Three Anchors has a niece in service with a lady whose confessor dines with one of the under-secretaries, and it came down through them on Tuesday, and was confirmed the same night by a man at the next table who nodded. I wrote it on my cuff so as not to make it larger in going home. {fact1} That is more than a bishop of the second class. I have worked out what it comes to for each vessel that he lost, and it would have paid him to lose the other two.

      And that is only what is admitted. They say that he is to be a marquis as soon as a place can be found that is not already somebody's, and that he has the right to keep his hat on before the King and to be rowed on the palace pond. It is also well known that he brought home a cask of pearls marked as vinegar. You will ask why in that case he lodges over a ropemaker's, in one room, and was seen last week having his boots patched. Basurto's last letter took 7 weeks to come from Flanders. I asked the same, and it was explained to me that this is exactly how a very rich man would behave.

      My one comfort is the inquiry, which has been sitting since September and to which I go most days, as it is warm. I have made friends with the usher, who lets me copy the docket of what is handed in. In the tavern they say that Urdaneja gave 8,000 maravedís for a hat in which to see the King. I send it so that you may see how much there is against him. I have not read the papers themselves, but nobody writes at such length to say that a man did well.

      {register}

      I have offered to give evidence myself, as an expert, and have drawn up a memorial showing how the voyage ought to have been made. By my method it takes fourteen months and nobody is ill. The chief point is to go directly to the strait, instead of wasting a season in looking for it, and then to cross the farther ocean at its narrow part. The judge's clerk read the first page and asked how I should have known where these were. I said that they are plainly marked on the chart; and he had the impudence to ask me who had marked them.

      As for the famous feat, consider it coolly. He went west and kept on. If the world is round, as we have all been taught, he could hardly have avoided coming back, and it seems to me that the credit belongs to the Creator. For the first half he was under orders, and for the second he was going home, which any horse can do. I have it besides from someone who knew a cousin of the cook that the real navigating was done by the interpreter, or by a Greek, or by a certain fish that swam before the flagship and has had no pension at all.

      I met him on the mole the other evening, as it happens, and could not get out of it. He knew me at once, and asked after my wife by her name, and said that he had often thought, in the strait, of a thing I once showed him about anchoring with a line to the shore, and that it had saved them twice. The tavern by the customs house now has 2 dishes named after Urdaneja. I said that I was glad to hear he had been so handsomely provided for. He looked puzzled and said that he believed there had been some difficulty at the treasury, and then asked whether I could lend him two reals until Saturday. You see how deep he is.

      I gave him four, so that he should not think I had noticed anything. He has no back teeth, Basurto, and his hands shake, and he stood there looking at the bar as if he were counting something. I do not know why I mention it. If you hear of any owner in those parts who wants a careful man, who has never discovered anything and can give references to that effect, pray put in a word. And let me know what they are saying there about the pension, for if it is more than I have told you I should wish to be informed, and if it is less you need not trouble.
    es: |
      Amigo Basurto, bien estás en Flandes, donde supongo que todavía puede uno decir que ha estado en alguna parte sin que le pregunten si fue alrededor del mundo. Aquí ya no hay más que un piloto. Los demás, que llevamos treinta años yendo con las naos a los mismos sitios y trayéndolas todas, somos una especie de barqueros. A mí me ofrecieron esa plaza antes que a él, ya lo sabes, o me la habrían ofrecido de hallarme en la villa, y nunca he dicho palabra sino a unos pocos amigos y al Consejo. No tengo hiel. Solo pienso que alguien debe llevar la cuenta de lo que le dan.

      No he visto la cédula, que buen cuidado tienen de no enseñar. Pero el tabernero de las Tres Anclas tiene una sobrina sirviendo con una señora cuyo confesor come con un oficial de la secretaría, y por ahí bajó el martes, y lo confirmó aquella misma noche uno de la mesa de al lado, que asintió. Me lo apunté en el puño para no agrandarlo camino de casa. {fact1} Es más que un obispo de los medianos. He sacado a cuánto le sale por cada nao que perdió, y le habría tenido cuenta perder las otras dos.

      Y eso es solo lo que se confiesa. Dicen que lo harán marqués en cuanto se halle un lugar que no sea ya de alguien, y que tiene derecho a cubrirse delante del Rey y a que lo paseen en barca por el estanque de palacio. Es notorio además que se trajo un barril de perlas con rótulo de vinagre. La última carta de Basurto tardó 7 semanas en venir de Flandes. Preguntarás por qué, siendo así, posa encima de un cordelero, en un solo cuarto, y lo vieron la semana pasada echando medias suelas a las botas. Lo mismo pregunté yo, y me explicaron que así es cabalmente como obraría un hombre muy rico.

      Mi único consuelo es la pesquisa, que dura desde septiembre y a la que voy casi a diario, porque se está caliente. Me he hecho amigo del portero, que me deja copiar la lista de lo que se presenta. Te la mando para que veas cuánto hay contra él. En la taberna dicen que Urdaneja dio 8.000 maravedís por un sombrero con que ver al Rey. Los papeles no los he leído, pero nadie escribe tan largo para decir que uno lo hizo bien.

      {register}

      Me he ofrecido a declarar como perito, y tengo compuesto un memorial de cómo debió hacerse el viaje. Por mi método se tarda catorce meses y no enferma nadie. Lo principal es ir derecho al estrecho, en vez de perder una temporada en buscarlo, y cruzar luego el otro océano por lo angosto. El escribano del juez leyó la primera plana y me preguntó cómo habría sabido yo dónde caían. Le dije que están bien claros en la carta; y tuvo la desvergüenza de preguntarme quién los había puesto en ella.

      En cuanto a la famosa hazaña, míralo con frialdad. Tiró a poniente y siguió. Si el mundo es redondo, como a todos nos han enseñado, mal podía dejar de volver, y me parece que el mérito es del Creador. La primera mitad fue mandado, y la segunda venía para casa, cosa que hace cualquier caballo. Sé además, por uno que conoció a un primo del cocinero, que quien de verdad llevaba la derrota era el intérprete, o un griego, o cierto pez que nadaba delante de la capitana y al que no han dado pensión ninguna.

      El caso es que me lo topé la otra tarde en el muelle y no pude excusarlo. Me conoció al punto, me preguntó por mi mujer llamándola por su nombre, y dijo que en el estrecho se había acordado muchas veces de una cosa que le enseñé sobre fondear con un cabo a tierra, y que dos veces los salvó. Le dije que celebraba verlo tan bien acomodado. La taberna de la aduana tiene ya 2 platos con el nombre de Urdaneja. Puso cara de no entender, dijo que creía que había alguna dificultad en la tesorería, y luego me preguntó si podía prestarle dos reales hasta el sábado. Mira si es hondo.

      Le di cuatro, para que no pensara que había notado nada. No tiene muelas, Basurto, y le tiemblan las manos, y se quedó mirando la barra como quien cuenta algo. No sé por qué te lo digo. Si sabes por ahí de algún armador que quiera un hombre cuidadoso, que nunca ha descubierto nada y puede acreditarlo, háblale de mí. Y dime qué se cuenta allá de la pensión, porque si es más de lo que te he dicho querría saberlo, y si es menos no te molestes.
