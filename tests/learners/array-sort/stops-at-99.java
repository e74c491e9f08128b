import java.util.HashMap;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Main {
	static int[][] map = new int[101][101];
	static int rowSize = 3, colSize = 3;

	static class Node implements Comparable<Node> {
		int num, cnt;

		Node(int num, int cnt) {
			this.num = num;
			this.cnt = cnt;
		}

		@Override
		public int compareTo(Node o) {
			if (this.cnt == o.cnt) {
				return this.num - o.num;
			}
			return this.cnt - o.cnt;
		}
	}

	static void calcR() {
		int[][] temp = new int[101][101];
		int max = 0;
		for (int i = 1; i <= rowSize; i++) {
			HashMap<Integer, Integer> hm = new HashMap<>();
			for (int j = 1; j <= colSize; j++) {
				if (map[i][j] == 0) continue;
				if (hm.containsKey(map[i][j])) {
					hm.put(map[i][j], hm.get(map[i][j]) + 1);
				} else {
					hm.put(map[i][j], 1);
				}
			}
			PriorityQueue<Node> pq = new PriorityQueue<>();
			for (int key : hm.keySet()) {
				pq.add(new Node(key, hm.get(key)));
			}
			int idx = 0;
			while (!pq.isEmpty() && idx < 100) {
				Node node = pq.poll();
				temp[i][++idx] = node.num;
				temp[i][++idx] = node.cnt;
			}
			max = Math.max(max, idx);
		}
		colSize = max;
		map = temp;
	}

	static void calcC() {
		int[][] temp = new int[101][101];
		int max = 0;
		for (int j = 1; j <= colSize; j++) {
			HashMap<Integer, Integer> hm = new HashMap<>();
			for (int i = 1; i <= rowSize; i++) {
				if (map[i][j] == 0) continue;
				if (hm.containsKey(map[i][j])) {
					hm.put(map[i][j], hm.get(map[i][j]) + 1);
				} else {
					hm.put(map[i][j], 1);
				}
			}
			PriorityQueue<Node> pq = new PriorityQueue<>();
			for (int key : hm.keySet()) {
				pq.add(new Node(key, hm.get(key)));
			}
			int idx = 0;
			while (!pq.isEmpty() && idx < 100) {
				Node node = pq.poll();
				temp[++idx][j] = node.num;
				temp[++idx][j] = node.cnt;
			}
			max = Math.max(max, idx);
		}
		rowSize = max;
		map = temp;
	}

	public static void main(String[] args) {
		Scanner sc = new Scanner(System.in);
		int r = sc.nextInt();
		int c = sc.nextInt();
		int k = sc.nextInt();
		for (int i = 1; i <= 3; i++) {
			for (int j = 1; j <= 3; j++) {
				map[i][j] = sc.nextInt();
			}
		}
		int answer = -1;
		for (int time = 0; time < 100; time++) {
			if (map[r][c] == k) {
				answer = time;
				break;
			}
			if (rowSize >= colSize) {
				calcR();
			} else {
				calcC();
			}
		}
		System.out.println(answer);
	}
}
