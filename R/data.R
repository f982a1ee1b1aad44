#' Zachary's karate club
#'
#' Who met whom outside a university karate club, shortly before a dispute
#' between its instructor, Mr Hi (node 1), and its president (node 34) split
#' it in two.
#'
#' @format An undirected net of 34 nodes and 78 ties. [node_data()] has:
#' * `faction`: the side that the member backed, `Mr Hi` or `Officers`.
#' * `club`: the club joined after the split. It differs for member 9 only.
#' @source Collected by Wayne Zachary. The ties are from the R package igraph
#'   (GPL >= 2); the sides are those published in the paper.
#' @references Zachary, W. W. (1977). An information flow model for conflict
#'   and fission in small groups. *Journal of Anthropological Research*, 33(4),
#'   452-473.
#' @examples
#' karate
#' table(node_data(karate)$faction)
"karate"

#' Sampson's monks
#'
#' Liking among the novices of a New England monastery. A tie means that one
#' monk named another among those he liked most, in any of three surveys.
#'
#' @format A directed net of 18 nodes and 88 ties. [node_data()] has:
#' * `group`: Sampson's three groups, the `Loyal` opposition, the `Outcasts`
#'   and the young `Turks`.
#' * `cloisterville`: whether the monk had attended that minor seminary.
#' @source Collected by Samuel Sampson. Taken from `samplike` in the R package
#'   ernm (LGPL 2.1).
#' @references Sampson, S. F. (1968). *A Novitiate in a Period of Change: An
#'   Experimental and Case Study of Social Relationships*. PhD thesis, Cornell
#'   University.
#' @examples
#' monks
#' table(node_data(monks)$group)
"monks"

#' Lazega's lawyers
#'
#' Friendship among the partners and associates of a corporate law firm in New
#' England. A tie means that one lawyer named another as a friend.
#'
#' @format A directed net of 71 nodes and 575 ties. [node_data()] has:
#' * `status`: `partner` or `associate`.
#' * `gender`: `man` or `woman`.
#' * `office`: `Boston`, `Hartford` or `Providence`.
#' * `seniority`: years with the firm.
#' * `age`: in years.
#' * `practice`: `litigation` or `corporate`.
#' * `school`: the law school, `Harvard or Yale`, `Connecticut` or `other`.
#' @source Collected by Emmanuel Lazega. The ties are from `Friend` in the R
#'   package MBCbook (GPL >= 2), the attributes from `lazegalaw` in amen
#'   (GPL 3).
#' @references Lazega, E. (2001). *The Collegial Phenomenon: The Social
#'   Mechanisms of Cooperation Among Peers in a Corporate Law Partnership*.
#'   Oxford University Press.
#' @examples
#' lawyers
#' summary(node_data(lawyers))
"lawyers"
